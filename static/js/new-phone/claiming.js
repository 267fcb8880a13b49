// The new phone's side. Nothing is sent until the claim is confirmed.
import { ApiError, request, twice } from "../core/api.js";
import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { adoptLinks } from "../core/my-links.js";
import { t, tn } from "../core/words.js";
import { unpackBelongings } from "./belongings.js";
import { keyButton } from "./giving.js";
import { homeLink, showStep } from "./step.js";

/** @param {string | undefined} key none if the link was cut short */
export function offerClaim(key) {
  if (!key) return showFailure(t("This link is cut short. Copy all of it, and open it again."));
  showStep(
    t("Move everything to this phone?"),
    el("p", {}, t("This phone becomes host and organiser. The old one can then only watch.")),
    el(
      "p",
      { class: "warning" },
      t("Go on only if the link is your own, and in the browser or app that you will keep using."),
    ),
    button(t("Move to this phone"), () => claim(key), "primary"),
    homeLink(t("Cancel")),
  );
}

/** @param {string} key */
async function claim(key) {
  // Everything would move to a cookie that this browser then throws away.
  if (!(await request("GET", "/api/keys")).has_cookie) {
    return showFailure(t("This browser blocks cookies. Allow them, and open the link again."));
  }
  try {
    showClaimed(await twice(() => request("POST", "/api/keys/claim", { key })));
  } catch (error) {
    if (!(error instanceof ApiError) || error.retryable) throw error;
    showFailure(error.message);
  }
}

/** @param {string} cause */
function showFailure(cause) {
  showStep(t("Nothing was moved"), el("p", {}, cause), homeLink(t("Go to the start page")));
}

/** @param {any} claimed */
function showClaimed(claimed) {
  history.replaceState(null, "", location.pathname);
  if (claimed.is_own_key) {
    return showFailure(t("This is the phone that made the link. The link still works."));
  }
  adoptLinks(claimed);
  unpackBelongings(claimed.belongings ?? {});
  const counts = {
    tables: tn("{count} table", "{count} tables", claimed.tables.length),
    circles: tn("{count} circle", "{count} circles", claimed.circles.length),
  };
  showStep(
    t("Everything is on this phone now"),
    el("p", { class: "well" }, t("It has {tables} and {circles}.", counts)),
    !claimed.has_key &&
      el("p", {}, t("That link is used up. Make a new one, in case this phone is lost.")),
    keyButton(claimed.has_key),
    homeLink(t("Go to the start page")),
  );
}
