import { points } from "../core/amounts.js";
import { explain } from "../core/api.js";
import { button, choices } from "../core/controls.js";
import { el } from "../core/dom.js";
import { field, form, submitButton } from "../core/fields.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { sharesOf, split } from "./splitting.js";

/** @import { Table } from "../sync/types.js" */
/** @import { Sharing, Way } from "./splitting.js" */

/**
 * The part of the expense form that asks who shares it, and shows each person's part.
 * @param {Table} table
 * @param {Sharing} sharing is changed in place
 * @param {() => void} redraw
 */
export function sharersPart(table, sharing, redraw) {
  /** @type {Map<string, ReturnType<typeof field>>} Made once, so the keyboard stays up. */
  const boxes = new Map();

  /** @param {number | undefined} amount */
  function read(amount) {
    const totals = table.view.players.map(({ total }) => total);
    return sharesOf(sharing, amount, totals);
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
        label: table.view.players[player].name,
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
  function toggle(player) {
    const others = sharing.ticked.filter((other) => other !== player);
    sharing.ticked = others.length < sharing.ticked.length ? others : [...others, player];
    redraw();
  }

  /** @param {number | undefined} amount */
  function people(amount) {
    const { way } = sharing;
    const { players } = table.view;
    const { shares, error, player: wrong } = read(amount);
    const weights = shares.map(({ weight }) => weight);
    const amounts = amount && shares.length ? split(amount, weights) : [];
    const parts = new Map(amounts.map((part, index) => [shares[index].player, points(part)]));
    if (way === "equally") {
      const options = players.map(({ name }, value) => ({
        value,
        label: name,
        hint: parts.get(value),
      }));
      const label = t("Who shares it");
      return [choices({ label, options, value: sharing.ticked, onChange: toggle }).element];
    }
    /** @param {number} player */
    const part = (player) => el("b", { class: "figure" }, parts.get(player));
    if (way === "winners") {
      const fixed = t(
        "In proportion to the winnings as they are now. Later hands do not change it.",
      );
      const rows = shares.map(({ player }) =>
        el("div", { class: "beside" }, el("bdi", {}, players[player].name), part(player)),
      );
      return [el("p", { class: "hint" }, error ?? fixed), ...rows];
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

  /** @param {number | undefined} amount */
  function draw(amount) {
    /** @type {{value: Way, label: string}[]} */
    const options = [
      { value: "equally", label: t("Equally") },
      { value: "winners", label: t("Winners treat") },
      { value: "weights", label: t("By shares") },
      { value: "amounts", label: t("Exact amounts") },
    ];
    /** @param {Way} way */
    const onChange = (way) => {
      sharing.way = way;
      redraw();
    };
    const guest = () => openGuest(table, toggle);
    return [
      choices({ label: t("How to share it"), options, value: sharing.way, onChange }).element,
      ...people(amount),
      table.view.can.people && button(t("＋ Someone who did not play"), guest, "quiet"),
    ];
  }

  return { read, draw };
}

/**
 * @param {Table} table
 * @param {(player: number) => void} onJoined
 */
function openGuest(table, onJoined) {
  const { element, input, setError } = field({ label: t("Their name") });
  async function join() {
    try {
      await table.send({ type: "join", name: input.value });
      sheet.close();
      onJoined(table.view.players.length - 1);
    } catch (error) {
      setError(explain(error));
    }
  }
  const content = form(join, element, submitButton(t("Save")));
  const sheet = openSheet({ title: t("Someone who did not play"), content });
  input.focus();
}
