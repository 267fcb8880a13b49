// Tiles as pictures. Phones' own mahjong characters are missing or unreadable too often.
import { el } from "../../../js/core/dom.js";
import { language, listed, t } from "../../../js/core/words.js";

const FACES = new URL("./faces.svg", import.meta.url).pathname;
const SVG = "http://www.w3.org/2000/svg";

/** Puts the faces in the browser's cache, where a picture finds them once the signal has gone. */
export const fetchFaces = async () => (await fetch(FACES)).blob();

export const windNames = () => [t("East wind"), t("South wind"), t("West wind"), t("North wind")];

/** @param {string} spelling as in the API, or `1f` to `8f` for a flower, or `0x` for a back */
export function tileName([digit, suit]) {
  const number = Number(digit);
  const values = { number };
  if (suit === "m") return t("{number} of characters", values);
  if (suit === "p") return t("{number} of dots", values);
  if (suit === "s") return t("{number} of bamboo", values);
  if (suit === "x") return t("A tile face down");
  const honours = [...windNames(), t("White dragon"), t("Green dragon"), t("Red dragon")];
  const seasons = [t("Spring"), t("Summer"), t("Autumn"), t("Winter")];
  const plants = [t("Plum"), t("Orchid"), t("Chrysanthemum"), t("Bamboo flower")];
  return (suit === "z" ? honours : [...seasons, ...plants])[number - 1];
}

/**
 * It has no name of its own: whatever holds it gives one.
 * @param {string} spelling
 */
export function tile(spelling) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", spelling === "0x" ? "tile-face tile-back" : "tile-face");
  svg.setAttribute("viewBox", "0 0 60 80");
  svg.setAttribute("aria-hidden", "true");
  const use = svg.appendChild(document.createElementNS(SVG, "use"));
  if (spelling !== "0x") use.setAttribute("href", `${FACES}#tile-${spelling}`);
  const index = language === "en" && cornerIndex(spelling);
  if (index) {
    svg.classList.add("indexed");
    const corner = svg.appendChild(document.createElementNS(SVG, "text"));
    corner.setAttribute("x", "11");
    corner.setAttribute("y", "21");
    corner.textContent = index;
  }
  return svg;
}

/**
 * As on a set made for export: a digit or a wind's letter, where the face is only Chinese.
 * @param {string} spelling
 */
function cornerIndex([digit, suit]) {
  if (suit === "m") return digit;
  return suit === "z" ? windNames()[Number(digit) - 1]?.[0] : undefined;
}

/** @param {string} written such as `123m 55z` */
export function tileGroups(written) {
  return written.split(" ").map((group) => [...group.slice(0, -1)].map((n) => n + group.at(-1)));
}

/** @param {string} written */
export function tilePicture(written) {
  const groups = tileGroups(written);
  return el(
    "span",
    { class: "tile-picture", role: "img", "aria-label": listed(groups.flat().map(tileName)) },
    groups.map((group) => el("span", {}, group.map(tile))),
  );
}
