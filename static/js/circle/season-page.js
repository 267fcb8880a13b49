import { explain } from "../core/api.js";
import { copy } from "../core/sharing.js";
import { toast } from "../core/toast.js";
import { t } from "../core/words.js";
import { openAddNight } from "./add-night.js";
import { outcomeInWords } from "./changes.js";
import { change, currentView, look, remember } from "./circle.js";
import { deleteCircle, openRename, removeNight } from "./manage.js";
import { openMerge } from "./merge.js";

const LOOK_EVERY_MS = 15_000;

/** @param {string} text */
const copied = async (text) => toast((await copy(text)) ? t("Copied") : text);

/** @type {Record<string, (data: DOMStringMap) => unknown>} */
const ACTIONS = {
  "copy-link": () => copied(currentView().url),
  "copy-text": () => copied(currentView().text),
  add: openAddNight,
  remove: ({ night }) => removeNight(Number(night)),
  merge: openMerge,
  rename: openRename,
  delete: deleteCircle,
};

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

// One listener for the page, whose parts are replaced whenever it is redrawn.
document.addEventListener("click", async (tap) => {
  const control = tap.target instanceof Element && tap.target.closest("[data-part] [data-key]");
  if (!(control instanceof HTMLElement)) return;
  try {
    if (control instanceof HTMLInputElement) await tick(control, tap);
    else await ACTIONS[control.dataset.action ?? ""]?.(control.dataset);
  } catch (error) {
    toast(explain(error));
  }
});

const lookIfSeen = () => document.hidden || look();
setInterval(lookIfSeen, LOOK_EVERY_MS);
document.addEventListener("visibilitychange", lookIfSeen);
addEventListener("online", lookIfSeen);
addEventListener("pageshow", ({ persisted }) => persisted && look());

remember();
const news = outcomeInWords(location.hash.slice(1));
if (news) {
  history.replaceState(history.state, "", location.pathname + location.search);
  toast(news);
}
