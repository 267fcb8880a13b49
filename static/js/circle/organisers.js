import { request, twice } from "../core/api.js";
import { askCode, showCode } from "../core/code-sheets.js";
import { confirmed } from "../core/confirm.js";
import { toast } from "../core/toast.js";
import { t } from "../core/words.js";
import { BRIEF } from "./changes.js";
import { api, moveToNewLink, refresh } from "./circle.js";

const allAreEqual = () =>
  t(
    "Organisers are equal: any of them can change everything, replace the link or delete the circle.",
  );

export function addOrganiser() {
  const how = t(
    "On the other phone, open the circle's link, tap “Become an organiser with a code” and type this.",
  );
  return showCode({
    title: t("Add an organiser"),
    advice: `${how} ${allAreEqual()}`,
    request: (method) =>
      request(method, api("/organisers/code"), method === "POST" ? {} : undefined),
    onClose: refresh,
  });
}

export function becomeOrganiser() {
  askCode({
    title: t("Become an organiser"),
    advice: t("Ask an organiser to tap “Add an organiser” and tell you the code."),
    async claim(code) {
      await twice(() => request("POST", api(`/organisers/claim?${BRIEF}`), { code }));
      refresh();
      toast(t("This phone is now an organiser."));
    },
  });
}

export async function replaceLink() {
  const effect = t(
    "The old link stops working on every phone, and only this phone stays an organiser. The results stay.",
  );
  const agreed = await confirmed({
    title: t("Replace the circle's link"),
    message: `${effect} ${allAreEqual()}`,
    action: t("Replace the link"),
    danger: true,
  });
  if (!agreed) return;
  await moveToNewLink();
  toast(t("Link replaced. Share the new one."));
}
