import { button, onTap } from "../core/controls.js";
import { el, find } from "../core/dom.js";
import { field } from "../core/fields.js";
import { copy, unformatted, whatsAppUrl } from "../core/sharing.js";
import { openSheet } from "../core/sheet.js";
import { toast } from "../core/toast.js";
import { t } from "../core/words.js";

/** @import { Table } from "../sync/table.js" */

/** @param {Table} table */
function localWarning(table) {
  const { hostname } = new URL(table.view.url);
  return /^(127\.[\d.]+|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/.test(hostname)
    ? t(
        "This link says {host}, so other phones cannot open it. Use the computer's Wi-Fi address.",
        {
          host: hostname,
        },
      )
    : "";
}

/** @param {Table} table */
async function copyLink(table) {
  const copied = await copy(table.view.url);
  if (copied) toast(localWarning(table) || t("Link copied."));
  return copied;
}

/** @param {Table} table */
function invitation({ view }) {
  const name = unformatted(find("h1").textContent ?? "");
  const words = view.can.take_seats
    ? t("{name}: come and take a seat", { name })
    : t("{name}: follow the scores live", { name });
  return whatsAppUrl(`${words}\n${view.url}`);
}

/** @param {Table} table */
function openLink(table) {
  const warning = localWarning(table);
  const seats = table.view.can.take_seats;
  const rights = seats
    ? t("Anyone with this link can take a free seat, or watch.")
    : t("Anyone with this link can watch. Only the host can score.");
  const link = field({ label: t("Secret link"), value: table.view.url, readonly: true });
  link.input.addEventListener("focus", () => link.input.select());
  const code = el("img", { class: "qr", src: `${table.path}/qr.svg`, alt: t("QR code") });
  code.addEventListener("error", () => code.replaceWith(t("The QR code needs a signal.")));
  const whatsApp = {
    class: "button",
    href: invitation(table),
    target: "_blank",
    rel: "noreferrer",
  };
  openSheet({
    title: seats ? t("Scan to join") : t("Scan to watch"),
    content: [
      warning && el("p", { class: "error" }, warning),
      el(
        "div",
        { class: "row" },
        !warning && el("a", whatsApp, t("Share on WhatsApp")),
        button(t("Copy link"), async () => (await copyLink(table)) || link.input.focus()),
      ),
      code,
      link.element,
      el("p", { class: "hint" }, rights),
    ],
  });
}

/** @param {Table} table */
export function startShareBar(table) {
  const whatsApp = find("#whatsapp");
  table.subscribe(() => whatsApp.setAttribute("href", invitation(table)));
  whatsApp.addEventListener("click", (event) => {
    if (!localWarning(table)) return;
    event.preventDefault();
    openLink(table);
  });
  onTap("#copy-link", async () => (await copyLink(table)) || openLink(table));
  onTap("#share", () => openLink(table));
  onTap("#qr", () => openLink(table));
}
