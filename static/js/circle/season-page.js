import { explain, needSignal } from "../core/api.js";
import { find } from "../core/dom.js";
import { copy } from "../core/sharing.js";
import { toast } from "../core/toast.js";
import { reloadAfterUpgrade } from "../core/upgrade.js";
import { t } from "../core/words.js";
import { outcomeInWords } from "./changes.js";
import { change, chooseMember, look, remember, show } from "./circle.js";

const LOOK_EVERY_MS = 15_000;

/** @type {Record<string, (data: DOMStringMap) => Promise<unknown>>} */
const ACTIONS = {
  tonight: async () => (await import("./tonight.js")).openTonight(),
  add: async () => (await import("./add-night.js")).openAddNight(),
  edit: async ({ night }) => (await import("./past-night.js")).openPastNight(Number(night)),
  remove: async ({ night }) => (await import("./manage.js")).removeNight(Number(night)),
  import: async () => (await import("./import/import.js")).openImport(),
  notes: async () => (await import("./notes.js")).openNotes(),
  merge: async () => (await import("./merge.js")).openMerge(),
  rename: async () => (await import("./manage.js")).openRename(),
  delete: async () => (await import("./manage.js")).deleteCircle(),
  organisers: async () => (await import("./organisers.js")).addOrganiser(),
  claim: async () => (await import("./organisers.js")).becomeOrganiser(),
  "replace-link": async () => (await import("./organisers.js")).replaceLink(),
  picture: async ({ src = "" }) =>
    (await import("../settle/sharing.js")).showPicture(t("Season picture"), src),
};

let opening = false;

/** @param {DOMStringMap} data */
async function act(data) {
  await needSignal();
  if (opening) return;
  opening = true;
  await ACTIONS[data.action ?? ""](data).finally(() => {
    opening = false;
  });
}

/**
 * The tick shows at once, and then holds until the answer is drawn.
 * @param {HTMLInputElement} box
 * @param {Event} tap
 */
async function tick(box, tap) {
  if (box.checked === box.defaultChecked) return tap.preventDefault();
  const { payment, from, to, amount } = box.dataset;
  const event = payment
    ? { type: "cancel_payment", target: Number(payment) }
    : { type: "payment", from, to, amount: Number(amount) };
  try {
    await change(event);
  } catch (error) {
    box.checked = box.defaultChecked;
    throw error;
  }
}

/**
 * @param {HTMLAnchorElement} link
 * @param {Event} tap
 */
async function follow({ href, hash, dataset }, tap) {
  if (!["member", "part", "jump"].some((kind) => kind in dataset)) return;
  tap.preventDefault();
  if ("member" in dataset) await chooseMember(href);
  if ("part" in dataset) await show(href);
  if (!hash) return;
  find(`${hash} h2`).focus();
  find(hash).scrollIntoView();
}

// One listener for the page, whose controls are replaced whenever it is redrawn.
document.addEventListener("click", async (tap) => {
  const control = tap.target instanceof Element && tap.target.closest("[data-key]");
  if (!(control instanceof HTMLElement) || control.closest("dialog")) return;
  const { action, copy: text } = control.dataset;
  try {
    if (control instanceof HTMLInputElement) await tick(control, tap);
    else if (control instanceof HTMLAnchorElement) await follow(control, tap);
    else if (text) toast((await copy(text)) ? t("Copied") : text);
    else if (action) await act(control.dataset);
  } catch (error) {
    toast(explain(error));
  }
});

const lookIfSeen = () => document.hidden || look();
setInterval(lookIfSeen, LOOK_EVERY_MS);
document.addEventListener("visibilitychange", lookIfSeen);
addEventListener("online", lookIfSeen);
addEventListener("pageshow", ({ persisted }) => persisted && look());

reloadAfterUpgrade();
remember();
const news = outcomeInWords(location.hash.slice(1));
if (news) {
  history.replaceState(history.state, "", location.pathname + location.search);
  toast(news);
}
