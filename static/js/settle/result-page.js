// A plain download would strand an iPhone's home-screen app on a screen with no way back.
import { guarded } from "../core/controls.js";
import { find } from "../core/dom.js";
import { exportFile } from "../core/files.js";

const link = find("a[download]");
const save = guarded(() => exportFile(link.getAttribute("href") ?? ""));
link.addEventListener("click", (tap) => {
  tap.preventDefault();
  save(tap);
});
