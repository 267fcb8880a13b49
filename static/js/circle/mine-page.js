// This phone's circles. With `#add=TABLE`, choosing or starting one adds that night to it.
import { ApiError, explain, request } from "../core/api.js";
import { guarded } from "../core/controls.js";
import { el, fill, find } from "../core/dom.js";
import { field, form, submitButton } from "../core/fields.js";
import { forgetCircle, myCircles, rememberCircle } from "../core/my-circles.js";
import { recoverLinks } from "../core/my-links.js";
import { myTables } from "../core/my-tables.js";
import { create } from "../core/open-word.js";
import { toast } from "../core/toast.js";
import { listed, t, tn } from "../core/words.js";
import { BRIEF, sendChange } from "./changes.js";
import { agreedToAdd } from "./copies.js";

const tableToAdd = () => new URLSearchParams(location.hash.slice(1)).get("add");

/** @param {{token: string, version: number}} circle */
async function enter(circle) {
  const table = tableToAdd();
  if (!table) return location.assign(`/c/${circle.token}`);
  if (!(await agreedToAdd(circle.token, table))) return allowAnother();
  const { outcome } = await sendChange(circle, { type: "add_night", table });
  // Back then leads to the table, not to this question.
  location.replace(`/c/${circle.token}#${outcome}`);
}

/** @param {string} token */
async function choose(token) {
  const circle = await request("GET", `/api/circles/${token}?${BRIEF}`).catch((error) => {
    if (error instanceof ApiError && error.status === 404) forgetCircle(token);
    draw();
    throw error;
  });
  await enter(circle);
}

/** @param {import("../core/my-circles.js").KnownCircle} circle */
function row({ token, name, role, nights }) {
  const add = guarded(() => choose(token));
  const onclick = (/** @type {Event} */ tap) => {
    if (!tableToAdd()) return;
    tap.preventDefault();
    add();
  };
  const badge = role === "owner" ? t("Organiser") : t("View only");
  const link = el(
    "a",
    { href: `/c/${token}`, onclick },
    el("strong", {}, el("bdi", {}, name || t("A circle of regulars"))),
    el("span", { class: "kept-badge" }, tableToAdd() ? t("Add here") : badge),
    nights !== undefined &&
      el("span", { class: "hint" }, tn("{count} night", "{count} nights", nights)),
  );
  return el("li", {}, link);
}

function draw() {
  const token = tableToAdd();
  const circles = myCircles().filter(({ role }) => !token || role === "owner");
  fill(find("#kept ul"), circles.map(row));
  find("#kept").hidden = !circles.length;
  const table = myTables().find((each) => each.token === token);
  find("#adding").textContent = table
    ? t("Which circle does “{name}” go into?", { name: table.name || listed(table.players) })
    : t("Which circle does this night go into?");
  find("#adding").hidden = !token;
  find("#pitch").hidden = Boolean(token) && circles.length > 0;
  start.textContent = token ? t("Start a circle with this night") : t("Start a circle");
}

async function startCircle() {
  try {
    const circle = await create("/api/circles", { name: name.input.value });
    rememberCircle(circle);
    name.input.value = "";
    // The circle's page can be slow to arrive, and a tap meanwhile would start a second one.
    start.disabled = true;
    await enter(circle).catch((error) => {
      allowAnother();
      draw();
      toast(explain(error));
    });
  } catch (error) {
    name.setError(explain(error));
  }
}

function allowAnother() {
  start.disabled = false;
}

const name = field({ label: t("A name for a new circle"), placeholder: t("Friday regulars") });
const start = submitButton("");
find("#start-circle").append(form(startCircle, name.element, start));
draw();
recoverLinks().then(draw, () => {});
for (const type of ["hashchange", "pageshow", "storage"]) addEventListener(type, draw);
addEventListener("pageshow", allowAnother);
name.input.addEventListener("input", allowAnother);
