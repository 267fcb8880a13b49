// A winner's faan: one tap for those who count in their heads, and the counter for the others.
import { button } from "../../js/core/controls.js";
import { el } from "../../js/core/dom.js";
import { listed, t } from "../../js/core/words.js";
import { pick } from "../../js/entry/questions.js";
import { windOf } from "../mahjong/seats.js";
import { handOf, isSelfDraw } from "./draft.js";
import { patternNames } from "./words.js";

/** Offered once the table's maximum is tapped. The counter can give more. */
const HIGHEST_OFFERED = 13;

/**
 * @param {import("../../js/entry/types.js").Asking} asking
 * @param {number} winner
 * @param {import("./words.js").Pattern[]} patterns
 */
export function howManyFaan({ setup, draft, change, once }, winner, patterns) {
  const { min_faan: least, max_faan: most, flowers, patterns: values } = setup.rules;
  const { faan = -1, patterns: ticked = [] } = handOf(draft, winner) ?? {};
  /** @param {import("./draft.js").Hand} hand */
  const choose = (hand) =>
    change(
      winner === draft.player ? { hand } : { otherHands: { ...draft.otherHands, [winner]: hand } },
    );

  const highest = faan >= most ? HIGHEST_OFFERED : most;
  const offered = Array.from({ length: highest - least + 1 }, (_, step) => least + step);
  if (faan >= 0 && !offered.includes(faan)) offered[faan < least ? "unshift" : "push"](faan);

  async function count() {
    const { openCounter } = await import("./counter/main.js");
    const unsaid = draft.action === "win" && draft.other === null;
    const winds = {
      seatWind: windOf(setup, winner),
      roundWind: setup.round,
    };
    openCounter({
      patterns,
      values,
      known: { flowers, ...winds, selfDraw: unsaid ? undefined : isSelfDraw(draft) },
      ticked,
      kept: once(winner === draft.player ? "counter" : `counter ${winner}`, () => ({})),
      minFaan: least,
      onDone(hand) {
        choose(hand);
        if (unsaid && hand.selfDraw) change({ other: winner });
      },
    });
  }

  const { name } = setup.players[winner];
  const question = pick({
    label: draft.alsoWon.length ? t("{name}: how many faan?", { name }) : t("How many faan?"),
    required: true,
    className: "numbers",
    columns: most - least < 8 ? 4 : 5,
    options: offered.map((value) => ({
      value,
      label: `${value}`,
      hint: value === most ? t("Limit") : undefined,
    })),
    value: faan,
    onChange: (tapped) => choose({ faan: tapped }),
  });
  const counted = handOf(draft, winner);
  const names =
    counted && faan < 0
      ? t("That was counted for another seat, with its wind. Count it again.")
      : listed(patternNames(patterns, ticked));
  question.append(el("div", { class: "count-for-me" }, button(t("Count the faan"), count), names));
  return question;
}
