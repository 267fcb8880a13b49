// The features of a script that an oldest browser lacks, and that are used with no test for them.
import { parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { data, missing } from "./support.js";

const interfaces = { ...data.api, ...data.javascript.builtins };
const OWNERS = {
  document: "Document",
  navigator: "Navigator",
  window: "Window",
  globalThis: "Window",
  crypto: "Crypto",
  screen: "Screen",
};
// Untyped code cannot show whose method is called, so one is judged by the objects that pages use.
const COMMON = /^(HTML\w*Element|Element|Node|Document|Array|String|Set|Map|Promise|URL\w*)$/;

/** @param {string} name */
function missingMethod(name) {
  const holders = Object.keys(interfaces).filter((each) => interfaces[each][name]);
  return (
    holders.some((each) => COMMON.test(each)) &&
    holders.every((each) => missing(interfaces[each][name]))
  );
}

/** @param {string} name */
function missingGlobal(name) {
  return missing(data.api.Window[name] ?? interfaces[name]);
}

/**
 * @param {any} member
 * @param {boolean} called
 */
function missingMember({ object, property: { name } }, called) {
  const owner = interfaces[OWNERS[object.name] ?? object.name];
  if (owner) return missing(owner[`${name}_static`] ?? owner[name]);
  return called && missingMethod(name);
}

/**
 * @param {any} node
 * @param {any} parent
 * @returns {string | undefined}
 */
function missingAt(node, parent) {
  const called = parent?.callee === node;
  const tested = parent?.optional || parent?.type === "LogicalExpression";
  if (node.type === "MemberExpression" && !node.computed && !tested) {
    return missingMember(node, called) ? node.property.name : undefined;
  }
  if (node.type === "Identifier" && called && missingGlobal(node.name)) return node.name;
  if (node.regex && /\(\?<[=!]/.test(node.regex.pattern)) {
    const { lookbehind_assertion: lookbehind } = data.javascript.regular_expressions;
    return missing(lookbehind) ? "lookbehind" : undefined;
  }
  if (node.type === "StaticBlock") return "static block";
}

/**
 * @param {string} source
 * @returns {{line: number, feature: string}[]}
 */
export function missingInScript(source) {
  const found = [];
  // Newer syntax fails to parse.
  const tree = parse(source, { ecmaVersion: 2022, sourceType: "module", locations: true });
  fullAncestor(tree, (node, ancestors) => {
    const feature = missingAt(node, ancestors.at(-2));
    if (feature) found.push({ line: node.loc.start.line, feature });
  });
  return found;
}
