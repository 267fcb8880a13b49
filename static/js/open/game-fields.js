// One game's part of the opening form. It stays as it was left while another game is looked at.
import { el, fill } from "../core/dom.js";
import { t } from "../core/words.js";

/**
 * @param {import("./types.js").GameForm} form
 * @param {{namesGiven: boolean, fields?: import("./types.js").Fields, onAlone: () => void}} start
 */
export function gameFields(form, { namesGiven, fields, onAlone }) {
  let alone = false;
  let ready = false;
  const options = form.options({
    namesGiven,
    askOnlyMyName(asked) {
      const changed = asked !== alone;
      alone = asked;
      if (changed && ready) onAlone();
    },
  });
  const digest = el("span", { class: "hint" });
  const showDigest = () => fill(digest, options.digest?.());
  const summary = el("summary", {}, t("Table rules"), digest);
  const rules = options.houseRules && el("div", { class: "stack" }, options.houseRules);
  const element = el("div", { class: "stack" }, [
    options.element,
    rules && el("details", { class: "folded" }, summary, rules),
  ]);
  for (const type of ["click", "input", "change"]) element.addEventListener(type, showDigest);
  if (fields) options.write(fields);
  ready = true;

  return {
    form,
    options,
    element,
    showDigest,
    get alone() {
      return alone;
    },
  };
}

/** @typedef {ReturnType<typeof gameFields>} GameFields */
