// The form that opens a table of any game: people, name and presets, round the game's own options.
import { anyoneScoresSwitch } from "../core/anyone-scores.js";
import { ApiError, explain } from "../core/api.js";
import { button } from "../core/controls.js";
import { el, fill } from "../core/dom.js";
import { enter } from "../core/enter-table.js";
import { field, form, submitButton } from "../core/fields.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { dropDraft, loadDraft, saveDraft } from "./draft.js";
import { gameFields } from "./game-fields.js";
import { openGameList } from "./game-list.js";
import { loadForm } from "./load-form.js";
import { offerOf } from "./offers.js";
import { PeopleFields, playerCount } from "./people-fields.js";
import { presetList } from "./presets.js";
import { sendOpening } from "./send.js";
import { goToRefusal, returnMovesOn } from "./typing.js";

/** @import { View } from "../core/types.js" */
/** @import { Fields, Offer, Preset } from "./types.js" */

/**
 * @typedef {object} Opening
 * @property {string} [game] the one to start on
 * @property {Fields} [fields] for that game
 * @property {string[]} [people] the first take the seats, and the rest wait
 * @property {string} [name]
 * @property {boolean} [anyoneScores]
 * @property {string} [title]
 * @property {string} [note] said above the button
 * @property {(body: Record<string, unknown>) => Promise<View>} [send] in place of a plain opening
 * @property {(view: View) => void} [onOpened]
 */

/** Fetches what the form will need, so that it opens at once. */
export const prepareTableForm = () => loadForm(offerOf());

/** @param {Opening} opening */
export async function openTableForm(opening) {
  // Names that the caller gives are newer than any draft.
  const draftKey = opening.people ? "" : "any";
  const draft = draftKey ? loadDraft(draftKey) : undefined;
  const fieldsByGame = {
    ...draft?.fields,
    ...(opening.game && opening.fields && { [opening.game]: opening.fields }),
  };
  /** @type {Map<Offer, import("./game-fields.js").GameFields>} */
  const games = new Map();
  let offer = offerOf(opening.game ?? draft?.game);
  /** The game last chosen, whose fields may still be on their way. */
  let wanted = offer;
  let game = await fieldsOf(offer);
  let presets = presetList(offer.game, applyPreset);
  let opened = false;

  const people = new PeopleFields((seats) => {
    game.options.setSeats?.(seats);
    game.showDigest();
  });
  people.write(opening.people ?? draft?.people ?? [], opening.people?.length ?? draft?.seats);
  const name = field({
    label: t("Table name"),
    placeholder: t("Optional, such as Friday night"),
    value: opening.name ?? draft?.name,
    dir: "auto",
    enterkeyhint: "next",
  });
  const scorers = anyoneScoresSwitch({ checked: opening.anyoneScores ?? draft?.anyoneScores });
  const gameLabel = el("b");
  const changeGame = button(t("Change game"), () => openGameList(chooseGame), "quiet");
  const [above, below] = [el("div", { class: "stack" }), el("div")];
  const trouble = el("p", { class: "error", role: "alert" });
  const submit = submitButton(t("Start"));
  const content = form(
    start,
    el("div", { class: "chosen-game" }, gameLabel, changeGame),
    [above, people.element, below, name.element, scorers.element],
    button(t("Save as my preset"), keepPreset, "quiet"),
    opening.note && el("p", { class: "hint" }, opening.note),
    el("div", { class: "sheet-foot" }, trouble, submit),
  );
  returnMovesOn(content);

  // A phone may end a page that is out of sight without a word.
  const whenHidden = () => document.hidden && keepDraft();
  const showing = new AbortController();
  document.addEventListener("visibilitychange", whenHidden, { signal: showing.signal });
  addEventListener("pagehide", keepDraft, { signal: showing.signal });
  addEventListener("online", () => fill(trouble), { signal: showing.signal });
  const title = opening.title ?? t("Open a table");
  openSheet({ title, content, className: "opening", onClose });
  showGame();

  function onClose() {
    showing.abort();
    keepDraft();
  }

  function keepDraft() {
    if (opened || !draftKey) return;
    for (const [{ game }, { options }] of games) {
      fieldsByGame[game] = options.read() ?? fieldsByGame[game];
    }
    const fields = /** @type {Record<string, Fields>} */ (fieldsByGame);
    const typed = { name: name.input.value, anyoneScores: scorers.input.checked, ...people.typed };
    saveDraft(draftKey, { game: offer.game, ...typed, fields });
  }

  /** @param {Offer} chosen */
  async function fieldsOf(chosen) {
    const form = await loadForm(chosen);
    const namesGiven = Boolean(opening.people);
    const fields =
      games.get(chosen) ??
      gameFields(form, { namesGiven, fields: fieldsByGame[chosen.game], onAlone: showPeople });
    games.set(chosen, fields);
    return fields;
  }

  /** @param {string} name */
  async function chooseGame(name) {
    const chosen = offerOf(name);
    wanted = chosen;
    trouble.textContent = "";
    try {
      const fields = await fieldsOf(chosen);
      if (wanted !== chosen) return;
      [offer, game, presets] = [chosen, fields, presetList(chosen.game, applyPreset)];
      showGame();
    } catch (error) {
      wanted = offer;
      trouble.textContent = explain(error);
    }
  }

  function showPeople() {
    people.show(game.form, game.alone);
    // Where each player comes alone, the app deals and keeps the score.
    scorers.element.hidden = game.alone;
  }

  function showGame() {
    fill(gameLabel, offer.label);
    fill(above, presets.element, game.options.first);
    fill(below, game.element);
    showPeople();
    game.options.shown?.(content);
  }

  /** @param {Preset} preset */
  function applyPreset({ name: tableName = "", players, resting = [], fields, anyoneScores }) {
    // What was typed for tonight stays. What another preset filled in gives way.
    const typed = people.typed.people;
    const replaceable = presets.filledIn(typed, name.input.value);
    const names = replaceable.people ? [...players, ...resting] : typed;
    if (!opening.people) people.write(names, players.length);
    if (replaceable.name) name.input.value = tableName;
    name.setError("");
    scorers.input.checked = Boolean(anyoneScores);
    game.options.write(fields);
    showPeople();
  }

  function readFields() {
    const fields = game.options.read();
    if (!fields) goToRefusal(content);
    return fields;
  }

  async function keepPreset() {
    const fields = readFields();
    if (!fields) return;
    const typed = name.input.value;
    const label = typed.trim() || `${game.options.summary(fields)} · ${playerCount(people.seats)}`;
    const anyoneScores = scorers.input.checked;
    await presets.keep({ label, name: typed, ...people.read(), fields, anyoneScores });
  }

  /** @param {ApiError} error */
  function showError({ field: path = "", message }) {
    const box = path === "name" ? name : people.boxAt(path);
    if (box) box.setError(message);
    else if (!game.options.showError(path, message)) trouble.textContent = message;
    goToRefusal(content);
  }

  async function start() {
    trouble.textContent = "";
    people.clearErrors();
    const fields = wanted === offer && readFields();
    if (!fields) return;
    submit.setAttribute("aria-disabled", "true");
    try {
      const anyone_scores = scorers.input.checked && !game.alone;
      const typed = { name: name.input.value, anyone_scores, ...people.read() };
      const body = { game: offer.game, ...typed, ...fields };
      const view = await (opening.send?.(body) ?? sendOpening("/api/tables", body));
      opened = true;
      dropDraft(draftKey);
      opening.onOpened?.(view);
      await enter(view);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      showError(error);
    } finally {
      submit.removeAttribute("aria-disabled");
    }
  }
}
