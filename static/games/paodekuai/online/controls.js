// Under the table: this player's cards, whose move it is, and the buttons for it.
import { ApiError, explain } from "../../../js/core/api.js";
import { guarded } from "../../../js/core/controls.js";
import { fill, find, write } from "../../../js/core/dom.js";
import { shieldLastTap } from "../../../js/core/double-tap.js";
import { t } from "../../../js/core/words.js";
import { HAND_SIZE } from "../terms.js";
import { onAutoPlay, setAutoPlay } from "./auto-play.js";
import { Fan } from "./fan.js";
import { prompt } from "./prompt.js";
import { sendWhile } from "./sending.js";
import { isMyTurn, playOf, turnKey, whenChanged } from "./view.js";

/** @param {import("../../../js/sync/types.js").Table} table */
export function startControls(table) {
  const refusal = find("#refusal");
  const fan = new Fan(find("#fan"), () => fill(refusal));
  const now = () => playOf(table.view);
  let hintsGiven = 0;
  let blamedSignal = false;
  /** The turn whose play is on its way. Its answer may come long after the next turn has. */
  let sentOn = "";
  const sending = () => sentOn === turnKey(table.view);
  const labelPlay = () => write("#play", sending() ? t("Sending…") : t("Play (出牌)"));

  function hint() {
    const { legal, hints } = now();
    if (!hints.length) return;
    fan.pick(legal[hints[hintsGiven++ % hints.length]]);
    fill(refusal);
  }

  async function playPicked() {
    if (!isMyTurn(now()) || sending()) return;
    const cards = fan.picked;
    if (!cards.length) return fill(refusal, t("Pick your cards first, or tap Hint (提示)."));
    const turn = turnKey(table.view);
    const sameTurn = () => turnKey(table.view) === turn;
    sentOn = turn;
    labelPlay();
    fill(refusal);
    try {
      await sendWhile(table, sameTurn, { type: "play", cards });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // If the turn is over, only the answer was lost, or 托管 got there first.
      if (!sameTurn()) return;
      fill(refusal, explain(error));
      blamedSignal = error.status === 0;
    } finally {
      if (sentOn === turn) sentOn = "";
      labelPlay();
    }
  }

  // A phone that slept through a whole hand must not take the new cards for the old ones.
  whenChanged(
    table,
    ({ hand }) => hand,
    () => fan.hold([]),
  );
  whenChanged(
    table,
    (view) => [view.hand, playOf(view).cards, playOf(view).face_down],
    () => fan.hold(now().cards, now().face_down ? HAND_SIZE : 0),
  );
  whenChanged(
    table,
    (view) => [turnKey(view), playOf(view).you],
    (view) => {
      hintsGiven = 0;
      fill(refusal);
      fan.shadeAllBut(now().legal);
      labelPlay();
      if (!view.rules.auto_hint) return;
      hint();
      // An unbeaten play brings the turn straight back, and a double tap would play this hint.
      shieldLastTap();
    },
  );
  // "No signal" covers the prompt, and would keep a player waiting after the signal is back.
  const connected = () => ["live", "polling"].includes(table.live.status);
  whenChanged(table, connected, () => {
    if (blamedSignal && connected()) fill(refusal);
  });
  whenChanged(
    table,
    () => prompt(table),
    () => fill(find("#prompt"), prompt(table)),
  );
  whenChanged(table, playOf, () => {
    const { you, phase, timeout } = now();
    const mine = isMyTurn(now());
    find("#in-hand").hidden = you === null || phase !== "playing";
    find(".controls").classList.toggle("my-turn", mine);
    // Not `disabled`, which would throw a keyboard's focus away after every play.
    for (const id of ["#hint", "#play"]) find(id).setAttribute("aria-disabled", `${!mine}`);
    find("#auto").hidden = !timeout && !onAutoPlay(now());
    find("#auto").setAttribute("aria-pressed", `${onAutoPlay(now())}`);
  });

  find("#hint").addEventListener("click", hint);
  // Guarded afresh for each tap, since only a play of this same turn may hold the button.
  find("#play").addEventListener("click", () => guarded(playPicked)());
  // One guard for each way, so that a late answer to handing over cannot block taking back.
  const [handOver, takeBack] = [true, false].map((on) => guarded(() => setAutoPlay(table, on)));
  find("#auto").addEventListener("click", () => (onAutoPlay(now()) ? takeBack() : handOver()));
}
