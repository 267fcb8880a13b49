// The buttons of the lobby, and of the pause after a hand.
import { button, choices } from "../../../core/controls.js";
import { el, fill, find } from "../../../core/dom.js";
import { shieldLastTap } from "../../../core/double-tap.js";
import { t } from "../../../core/words.js";
import { keepingFocus } from "../focus.js";
import { onAutoPlay, setAutoPlay } from "./auto-play.js";
import { deal, emptySeats, fillAndDeal } from "./dealing.js";
import { openJoin } from "./join.js";
import { openResult } from "./result.js";
import { playOf, whenChanged } from "./view.js";

/** @param {import("../../../sync/types.js").Table} table */
export function startBetweenHands(table) {
  const area = find("#between-hands");
  const level = choices({
    label: t("Bots"),
    hideLabel: true,
    options: [
      { value: "basic", label: t("Basic bots") },
      { value: "strong", label: t("Strong bots") },
    ],
    value: "basic",
  });
  const bot = () => ({ type: "add_bot", level: level.value });

  function offered() {
    const play = playOf(table.view);
    const { phase, you, can_deal, result } = play;
    const room = phase === "waiting" && emptySeats(table) > 0;
    return {
      join: room && you === null,
      bots: room && table.isHost,
      dealing: can_deal && table.isHost,
      result: result?.hand,
      comeBack: can_deal && onAutoPlay(play),
    };
  }

  function draw() {
    const { join, bots, dealing, result, comeBack } = offered();
    const dealLabel = result ? t("Deal again") : t("Deal");
    fill(
      area,
      join && button(t("Take a seat"), () => openJoin(table), "primary"),
      bots && level.element,
      comeBack && button(t("Stop 托管"), () => setAutoPlay(table, false)),
      el(
        "div",
        { class: "row" },
        bots && button(t("Add a bot"), () => table.send(bot())),
        bots && button(t("Fill with bots and deal"), () => fillAndDeal(table, bot()), "primary"),
        result && button(t("Result"), () => openResult(table)),
        dealing && button(dealLabel, () => deal(table), "primary"),
      ),
    );
    area.hidden = !(join || bots || dealing || result || comeBack);
    shieldLastTap();
  }
  whenChanged(table, offered, () => keepingFocus(area, draw));
}
