import { confirmed } from "../../../js/core/confirm.js";
import { t } from "../../../js/core/words.js";

/** @param {import("../../../js/sync/types.js").Table} table */
export async function takeOver(table) {
  const agreed = await confirmed({
    title: t("Take over as host"),
    message: t(
      "Only if the host has gone. You will deal and settle up in their place, and everyone is told.",
    ),
    action: t("Take over"),
  });
  if (agreed) table.accept(await table.request("POST", "/host", {}));
}
