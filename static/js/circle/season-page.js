import { explain, needSignal } from "../core/api.js";
import { find } from "../core/dom.js";
import { once } from "../core/double-tap.js";
import { exportFile } from "../core/files.js";
import { copy } from "../core/sharing.js";
import { toast } from "../core/toast.js";
import { reloadAfterUpgrade } from "../core/upgrade.js";
import { language, t } from "../core/words.js";
import { outcomeInWords } from "./changes.js";
import { api, change, look, remember, show, upToDate } from "./circle.js";
import { answerWho, startMember } from "./member.js";
import { confirmClaim, openClaim, openPayment, takeBack, tickTransfer } from "./money/payments.js";

const LOOK_EVERY_MS = 15_000;

/** @type {Record<string, (data: DOMStringMap) => Promise<unknown>>} */
const ACTIONS = {
  tonight: async () => (await import("./tonight.js")).openTonight(),
  add: async () => (await import("./add-night.js")).openAddNight(),
  edit: async ({ night }) => (await import("./past-night.js")).openPastNight(Number(night)),
  remove: async ({ night }) => (await import("./money/removing.js")).removeNight(Number(night)),
  host: async ({ night }) => (await import("./hosting.js")).takeOver(Number(night)),
  switch: async ({ table = "" }) => (await import("./hosting.js")).switchTo(table),
  import: async () => (await import("./import/import.js")).openImport(),
  notes: async () => (await import("./notes.js")).openNotes(),
  merge: async () => (await import("./merge.js")).openMerge(),
  same: ({ person, into }) => change({ type: "merge", person, into }),
  different: ({ person, into }) => change({ type: "keep_apart", person, into }),
  payment: async () => openPayment(),
  "claim-payment": async () => openClaim(),
  confirm: ({ target }) => confirmClaim(Number(target)),
  dismiss: ({ target }) => change({ type: "dismiss_claim", target: Number(target) }),
  debt: async (data) => (await import("./money/debt.js")).openDebt(transferOf(data)),
  expense: async ({ target }) => (await import("./money/expenses.js")).openExpense(Number(target)),
  season: async () => (await import("./settings.js")).openSeason(),
  "cancel-season": async () => (await import("./settings.js")).cancelSeason(),
  settings: async () => (await import("./settings.js")).openSettings(),
  export: () => exportFile(api(`/export.csv?lang=${language}`)),
  book: () => exportFile(api(`/book.csv?lang=${language}`)),
  delete: async () => (await import("./money/removing.js")).deleteCircle(),
  organisers: async () => (await import("./organisers.js")).addOrganiser(),
  claim: async () => (await import("./organisers.js")).becomeOrganiser(),
  "replace-link": async () => (await import("./organisers.js")).replaceLink(),
  picture: async ({ src = "" }) =>
    (await import("../settle/sharing.js")).showPicture(t("Season picture"), src),
};

/** @param {DOMStringMap} data */
const transferOf = ({ from = "", to = "", amount }) => ({ from, to, amount: Number(amount) });

/** @param {DOMStringMap} data */
async function act(data) {
  await needSignal();
  await ACTIONS[data.action ?? ""](data);
  await upToDate();
}

/**
 * The tick shows at once, and then holds until the answer is drawn.
 * @param {HTMLInputElement} box
 * @param {Event} tap
 */
async function tick(box, tap) {
  if (box.checked === box.defaultChecked) return tap.preventDefault();
  const { payment } = box.dataset;
  let done = false;
  try {
    done = await (payment ? takeBack(Number(payment)) : tickTransfer(transferOf(box.dataset)));
  } finally {
    if (!done) box.checked = box.defaultChecked;
  }
}

/**
 * @param {HTMLAnchorElement} link
 * @param {Event} tap
 */
async function follow({ href, hash, dataset }, tap) {
  if (!["member", "part", "jump"].some((kind) => kind in dataset)) return;
  tap.preventDefault();
  if ("member" in dataset) await answerWho(href);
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
    if (control instanceof HTMLInputElement) await once(tap, control, () => tick(control, tap));
    else if (control instanceof HTMLAnchorElement) await follow(control, tap);
    else if (text) toast((await copy(text)) ? t("Copied") : text);
    else if (action) await once(tap, control, () => act(control.dataset));
  } catch (error) {
    toast(explain(error));
  }
});

document.addEventListener("submit", (submit) => {
  if (!(submit.target instanceof HTMLFormElement && submit.target.matches(".period"))) return;
  submit.preventDefault();
  const { from, to, game } = Object.fromEntries(new FormData(submit.target));
  const [first, last] = [`${from}`, `${to}`].sort();
  const query = new URLSearchParams({ from: first, to: last, ...(game && { game: `${game}` }) });
  show(`${location.pathname}?${query}`).catch((error) => toast(explain(error)));
});

const lookIfSeen = () => document.hidden || look();
setInterval(lookIfSeen, LOOK_EVERY_MS);
document.addEventListener("visibilitychange", lookIfSeen);
addEventListener("online", lookIfSeen);
addEventListener("pageshow", ({ persisted }) => persisted && look());

reloadAfterUpgrade();
remember();
startMember();
const news = outcomeInWords(location.hash.slice(1));
if (news) {
  history.replaceState(history.state, "", location.pathname + location.search);
  toast(news);
}
