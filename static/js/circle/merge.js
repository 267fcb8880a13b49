import { request } from "../core/api.js";
import { button, choices, guarded } from "../core/controls.js";
import { el } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { isolated, t } from "../core/words.js";
import { api, change, changes, circle } from "./circle.js";

/** @import { Person } from "./types.js" */

/**
 * @param {string} label
 * @param {Person[]} people
 * @param {Person | undefined} chosen
 * @param {(person: Person) => void} onChange
 */
function choosePerson(label, people, chosen, onChange) {
  const options = people.map((person) => ({ value: person, label: isolated(person.name) }));
  const value = people.find(({ id }) => id === chosen?.id);
  return choices({ label, options, value, onChange, columns: 2 }).element;
}

export function openMerge() {
  /** @type {{person?: Person, met?: string[], into?: Person}} */
  let draft = {};

  /** @param {typeof draft} changed */
  function update(changed) {
    draft = changed;
    sheet.redraw();
  }

  /** Two who sat at one table cannot be one person. @param {Person} person */
  async function askWho(person) {
    update({ person });
    /** @type {{rivals: {id: string}[]}} */
    const { rivals } = await request("GET", api(`/people/${person.id}`));
    if (draft.person !== person) return;
    update({ person, met: [person.id, ...rivals.map(({ id }) => id)] });
    sheet.body.querySelector(".choices + *")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Record<string, unknown>} event */
  const send = (event) => change(event).then(() => update({}));

  function secondQuestion() {
    const { person, met, into } = draft;
    if (!person || !met) return [];
    const { name } = person;
    const others = circle.people.filter(({ id }) => !met.includes(id));
    if (!others.length)
      return [el("p", {}, t("{name} has sat with everyone else here.", { name }))];
    const merge = () => send({ type: "merge", person: person.id, into: into?.id });
    return [
      choosePerson(t("{name} is really…", { name }), others, into, (chosen) =>
        update({ ...draft, into: chosen }),
      ),
      into && el("div", { class: "sheet-foot" }, button(t("Merge"), merge, "primary")),
    ];
  }

  const merged = () =>
    circle.merges.map(({ id, name, into, applies }) =>
      el(
        "div",
        { class: "beside well" },
        el(
          "div",
          {},
          t("{name} counts as {into}", { name, into }),
          !applies && el("p", { class: "hint" }, t("Not for now: one night has both names.")),
        ),
        button(t("Separate"), () => send({ type: "cancel_merge", target: id }), "quiet"),
      ),
    );

  // Tall, so that nothing moves under the finger when the second question appears.
  const sheet = openSheet({
    title: t("Merge two names"),
    className: "tall",
    follows: changes,
    screen: () => [
      merged(),
      choosePerson(
        t("Which name is really someone else?"),
        [...circle.people].sort((one, other) => +one.named - +other.named),
        draft.person,
        (person) => guarded(() => askWho(person))(),
      ),
      ...secondQuestion(),
    ],
  });
}
