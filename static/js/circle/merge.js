import { button, choices } from "../core/controls.js";
import { el, fill, find } from "../core/dom.js";
import { openSheet } from "../core/sheet.js";
import { t } from "../core/words.js";
import { change, currentView, focusOn } from "./circle.js";

/** @import { Person } from "./types.js" */

/**
 * Those who could be the same person: two who sat at one table cannot.
 * @param {Person} person
 */
function neverMet(person) {
  const { people, nights } = currentView();
  const tables = nights.map(({ players }) => players.map((player) => player.person));
  const met = new Set(tables.filter((table) => table.includes(person.id)).flat());
  return people.filter(({ id }) => id !== person.id && !met.has(id));
}

/**
 * @param {string} label
 * @param {Person[]} people
 * @param {(person: Person) => void} onChange
 */
function choosePerson(label, people, onChange) {
  const options = people.map((person) => ({ value: person, label: person.name }));
  return choices({ label, options, onChange, columns: 2 }).element;
}

export function openMerge() {
  // Tall, so that nothing moves under the finger when the second question appears.
  const sheet = openSheet({
    title: t("Merge two names"),
    className: "tall",
    onClose: () => focusOn("merge"),
  });
  draw();

  /** @param {Record<string, unknown>} event */
  async function send(event) {
    try {
      await change(event);
    } finally {
      draw();
      find("h2", sheet.dialog).focus();
    }
  }

  function draw() {
    const { people, merges } = currentView();
    const unnamedFirst = [...people].sort((one, other) => +one.named - +other.named);
    const candidates = unnamedFirst.filter((person) => neverMet(person).length);
    const second = el("div", { class: "stack", hidden: true });

    /** @param {Person} person */
    function askWho(person) {
      const foot = el("div", { class: "sheet-foot" });
      const offer = (/** @type {Person} */ into) => {
        const merge = () => send({ type: "merge", person: person.id, into: into.id });
        fill(foot, button(t("Merge"), merge, "primary"));
      };
      const question = t("{name} is really…", { name: person.name });
      fill(second, choosePerson(question, neverMet(person), offer), foot);
      second.hidden = false;
      second.scrollIntoView({ block: "nearest" });
    }

    const merged = merges.map(({ id, name, into, applies }) =>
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
    sheet.show(
      merged,
      candidates.length
        ? choosePerson(t("Which name is really someone else?"), candidates, askWho)
        : el(
            "p",
            {},
            t("Everyone here has sat with everyone else, so no two names are one person."),
          ),
      second,
    );
  }
}
