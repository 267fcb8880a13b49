// The features of a stylesheet that an oldest browser lacks, and that have no fallback.
import { generate, parse, walk } from "css-tree";
import { data, missing } from "./support.js";

const { properties, selectors, types } = data.css;
const atRules = data.css["at-rules"];

/** Properties that a page does well without. */
const HARMLESS = {
  "align-content": "too new only in a flex box, and it is used in grids",
  cursor: "a phone has no pointer",
  "forced-color-adjust": "iOS has no forced colours",
  "overflow-anchor": "it turns off what Safari does not do",
  "overscroll-behavior": "the page behind a sheet may scroll",
  "text-wrap": "lines are less even",
};

/** @param {string} unit */
function unitFeature(unit) {
  return /^cq/.test(unit) ? types.length.container_query_length_units : types.length[unit];
}

/**
 * @param {import("css-tree").Declaration} declaration
 * @returns {string[]}
 */
function missingValues({ property, value }) {
  const found = [];
  walk(value, (node) => {
    const { type, name, unit } = node;
    if (type === "Dimension" && missing(unitFeature(unit))) found.push(unit);
    if (type === "Function" && missing(types[name] ?? types.color[name])) found.push(`${name}()`);
    if (type === "Identifier" && missing(properties[property]?.[name])) {
      found.push(`${property}: ${name}`);
    }
  });
  return found;
}

/**
 * A browser drops a declaration that it cannot read, so an earlier one of the property stands in.
 * It cannot drop one that holds or uses a custom property, which it reads only later.
 * @param {import("css-tree").Declaration} declaration
 * @param {Set<string>} earlier the properties that the block has already set
 * @param {string[]} all those that it sets anywhere
 */
function missingInDeclaration(declaration, earlier, all) {
  const { property } = declaration;
  if (property in HARMLESS || all.includes(`-webkit-${property}`)) return [];
  if (missing(properties[property])) return [property];
  const readLate = property.startsWith("--") || generate(declaration.value).includes("var(");
  return earlier.has(property) && !readLate ? [] : missingValues(declaration);
}

/**
 * @param {string} source
 * @returns {{line: number, feature: string}[]}
 */
export function missingInStyles(source) {
  const found = [];
  const note = (node, feature) => found.push({ line: node.loc.start.line, feature });
  walk(parse(source, { positions: true, parseCustomProperty: true }), (node) => {
    const { type, name } = node;
    if (type === "Atrule" && name === "supports") return walk.skip;
    if (type === "Atrule" && missing(atRules[name])) note(node, `@${name}`);
    if (type === "FeatureRange" && missing(atRules.media.range_syntax)) note(node, "range query");
    if (type === "NestingSelector" && missing(selectors.nesting)) note(node, "nesting");
    if (type.startsWith("Pseudo") && missing(selectors[name])) note(node, `:${name}`);
    if (type !== "Block") return;
    const earlier = new Set();
    const all = node.children.toArray().map((child) => child.property);
    for (const child of node.children) {
      if (child.type !== "Declaration") continue;
      for (const feature of missingInDeclaration(child, earlier, all)) note(child, feature);
      earlier.add(child.property);
    }
  });
  return found;
}
