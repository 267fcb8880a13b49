// Holds static/ to the oldest supported Safari and Chrome. Run with `npm run check`.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { missingInScript } from "./scripts.js";
import { missingInStyles } from "./styles.js";

const features = (found) => found.map(({ feature }) => feature);

test("a feature that is too new is found, unless it has a fallback", () => {
  const styles = "a{width:1cqi;top:0;top:1cqi;color:color-mix(in srgb,red,blue)}@container(x){}";
  assert.deepEqual(features(missingInStyles(styles)), ["cqi", "color-mix()", "@container"]);
  // Only the oldest Chrome lacks this one.
  assert.deepEqual(features(missingInStyles("a{top:sin(1)}")), ["sin()"]);
  const script = "a.toSorted(); a.at(0); a.showPopover?.(); AbortSignal.timeout(1); /(?<=a)/";
  assert.deepEqual(features(missingInScript(script)), ["toSorted", "timeout", "lookbehind"]);
});

test("scripts and styles need nothing that the oldest browsers lack", () => {
  const folder = new URL("../../static/", import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((file) => /\.(js|css)$/.test(file));
  const problems = files.flatMap((file) => {
    const find = file.endsWith(".js") ? missingInScript : missingInStyles;
    return find(readFileSync(new URL(file, folder), "utf8")).map(
      ({ line, feature }) => `static/${file}:${line} ${feature}`,
    );
  });
  assert.ok(files.length > 0);
  assert.ok(problems.length === 0, problems.join("\n"));
});
