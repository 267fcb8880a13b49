// The old phone's side: making a key, showing it, and ending it.
import { request } from "../core/api.js";
import { confirmed } from "../core/confirm.js";
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { myTables, unsentCount } from "../core/my-tables.js";
import { copy } from "../core/sharing.js";
import { toast } from "../core/toast.js";
import { t } from "../core/words.js";
import { packBelongings } from "./belongings.js";
import { homeLink, showStep } from "./step.js";

const MS_BETWEEN_CHECKS = 2000;

/** @param {boolean} hasKey */
export function offerKey(hasKey) {
  const hasUnsent = myTables().some(({ token, gone }) => !gone && unsentCount(token));
  showStep(
    t("Take your tables and circles with you"),
    el("p", {}, t("One link makes another phone the host and organiser of all that this one has.")),
    el(
      "p",
      {},
      t("Open it on the new phone now, or keep it somewhere safe in case this phone is lost."),
    ),
    hasUnsent &&
      el(
        "p",
        { class: "warning" },
        t("This phone has entries that are not sent yet. Send them from the start page first."),
      ),
    hasKey && el("p", { class: "well" }, t("This phone has a link already, and it still works.")),
    keyButton(hasKey),
    hasKey && button(t("Cancel that link"), cancelKey, "danger"),
    el(
      "p",
      { class: "hint" },
      t("Is this the new phone? Scan the old one's QR code, or paste its link on the start page."),
    ),
  );
}

/** @param {boolean} hasKey */
export function keyButton(hasKey) {
  return hasKey
    ? button(t("Make a new link"), makeKey)
    : button(t("Make my link"), makeKey, "primary");
}

async function makeKey() {
  // Asked now, because another tab may have made one since this page was drawn.
  const { has_key: hasKey } = await request("GET", "/api/keys");
  const question = {
    title: t("Replace your link?"),
    message: t("The link that you made before stops working, wherever you saved it."),
    action: t("Make a new link"),
    danger: true,
  };
  if (hasKey && !(await confirmed(question))) return;
  showKey(await request("POST", "/api/keys", { belongings: packBelongings() }));
}

async function cancelKey() {
  const action = t("Cancel that link");
  const message = t("It stops working. If this phone is then lost, there is no way back in.");
  if (!(await confirmed({ title: action, message, action, danger: true }))) return;
  await request("DELETE", "/api/keys");
  offerKey(false);
}

/** @param {{url: string, qr: string}} key */
function showKey({ url, qr }) {
  const copyLink = async () =>
    toast((await copy(url)) ? t("Copied. Paste it only where you alone look.") : url);
  const heading = showStep(
    t("Your own link"),
    el(
      "p",
      { class: "warning" },
      el("strong", {}, t("Never send it to the group.")),
      t("Whoever opens it can take all your tables and circles."),
    ),
    el("img", { class: "key-qr", src: qr, alt: t("Your own link, as a QR code") }),
    el("p", { class: "key-link well", translate: "no" }, url),
    button(t("Copy my link"), copyLink, "primary"),
    el(
      "ul",
      { class: "uses" },
      el("li", {}, t("To move now, scan the code with the new phone's camera.")),
      el("li", {}, t("To keep a way back, email the link to yourself, or print this page.")),
      el("li", {}, t("It works once, and is not shown here again.")),
    ),
    homeLink(t("Done")),
  );
  const checking = setInterval(async () => {
    if (!heading.isConnected) return clearInterval(checking);
    if (document.hidden) return;
    const status = await request("GET", "/api/keys").catch(() => null);
    if (status?.has_key === false && heading.isConnected) showUsed();
  }, MS_BETWEEN_CHECKS);
}

function showUsed() {
  showStep(
    t("The other phone has taken over"),
    el("p", {}, t("This phone can still watch those tables and circles.")),
    homeLink(t("Done"), "primary"),
  );
}
