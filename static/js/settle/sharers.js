import { points } from "../core/amounts.js";
import { button, choices, toggle } from "../core/controls.js";
import { el } from "../core/dom.js";
import { field } from "../core/fields.js";
import { t } from "../core/words.js";
import { sharesOf, split, unitOf, WHOLE_POINT } from "./splitting.js";

/** @import { Sharing, Way } from "./splitting.js" */

/**
 * The part of the expense form that asks who shares it, and shows each person's part.
 * @param {import("./types.js").SpendingPlace} place
 * @param {Sharing} sharing is changed in place
 * @param {() => void} redraw
 */
export function sharersPart(place, sharing, redraw) {
  /** @type {Map<string, ReturnType<typeof field>>} Made once, so the keyboard stays up. */
  const boxes = new Map();

  /** @param {number} amount */
  function read(amount) {
    const { shares, error } = sharesOf(sharing, amount, place.people());
    const unit = unitOf(sharing, amount, shares);
    return { shares: sharing.way === "winners" ? sharing.way : shares, unit, error };
  }

  /**
   * @param {"weights" | "amounts"} way
   * @param {number} player
   */
  function box(way, player) {
    const key = `${way}-${player}`;
    const typed = sharing[way];
    while (typed.length <= player) typed.push("");
    const made =
      boxes.get(key) ??
      field({
        label: place.people()[player].name,
        name: key,
        inputmode: way === "weights" ? "numeric" : "decimal",
        value: typed[player],
        oninput() {
          typed[player] = made.input.value;
          redraw();
        },
      });
    boxes.set(key, made);
    return made;
  }

  /** @param {number} player */
  function tick(player) {
    const others = sharing.ticked.filter((other) => other !== player);
    sharing.ticked = others.length < sharing.ticked.length ? others : [...others, player];
    redraw();
  }

  /** @param {number | undefined} amount */
  function people(amount) {
    const { way } = sharing;
    const players = place.people();
    const { shares, error, player: wrong } = sharesOf(sharing, amount, players);
    const weights = shares.map(({ weight }) => weight);
    const amounts =
      amount && shares.length ? split(amount, weights, unitOf(sharing, amount, shares)) : [];
    const parts = new Map(amounts.map((part, index) => [shares[index].player, points(part)]));
    if (way === "equally") {
      const options = players.map(({ name }, value) => ({
        value,
        label: name,
        hint: parts.get(value),
      }));
      const label = t("Who shares it");
      return [choices({ label, options, value: sharing.ticked, onChange: tick }).element];
    }
    /** @param {number} player */
    const part = (player) => el("b", { class: "figure" }, parts.get(player));
    if (way === "winners") {
      const rule = t("The winners pay by their winnings. It follows later hands and corrections.");
      const rows = shares.map(({ player }) =>
        el("div", { class: "beside" }, el("bdi", {}, players[player].name), part(player)),
      );
      return [el("p", { class: "hint" }, rule), ...rows];
    }
    const rows = players.map((_, player) => {
      const { element, setError } = box(way, player);
      setError(player === wrong ? (error ?? "") : "");
      return el("div", { class: "beside" }, element, way === "weights" && part(player));
    });
    const advice =
      way === "weights"
        ? t("How many shares each pays. Leave it empty for none.")
        : t("How much each pays. Leave it empty for none.");
    const gap = way === "amounts" && wrong === undefined && error;
    return [el("p", { class: "hint" }, advice), ...rows, gap && el("p", { class: "well" }, gap)];
  }

  /**
   * Offered only where it makes a difference.
   * @param {number | undefined} amount
   */
  function rounding(amount) {
    const weights = sharesOf(sharing, amount, place.people()).shares.map(({ weight }) => weight);
    if (!amount || amount % WHOLE_POINT || !weights.length || sharing.way === "amounts")
      return false;
    const even = split(amount, weights).every((part) => part % WHOLE_POINT === 0);
    /** @param {boolean} on */
    const onChange = (on) => {
      sharing.unit = on ? WHOLE_POINT : 1;
      redraw();
    };
    const label = t("Round to whole points");
    return !even && toggle({ label, checked: sharing.unit > 1, onChange }).element;
  }

  /** @param {number | undefined} amount */
  function draw(amount) {
    /** @type {{value: Way, label: string}[]} */
    const ways = [
      { value: "equally", label: t("Equally") },
      { value: "winners", label: t("Winners treat") },
      { value: "weights", label: t("By shares") },
      { value: "amounts", label: t("Exact amounts") },
    ];
    const options = ways.filter(({ value }) => place.treats || value !== "winners");
    /** @param {Way} way */
    const onChange = (way) => {
      sharing.way = way;
      redraw();
    };
    const { addGuest } = place;
    return [
      choices({ label: t("How to share it"), options, value: sharing.way, onChange }).element,
      ...people(amount),
      rounding(amount),
      addGuest && button(t("＋ Someone who did not play"), () => addGuest(tick), "quiet"),
    ];
  }

  return { read, draw };
}
