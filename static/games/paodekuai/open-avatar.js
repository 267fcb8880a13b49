import { choices } from "../../js/core/controls.js";
import { t } from "../../js/core/words.js";

const EMOJI = ["🐼", "🐯", "🐰", "🦊", "🐸", "🐵", "🐷", "🐔", "🐲"];

/** Its value is an emoji, or empty for the name's initial. */
export function avatarPicker() {
  const picker = choices({
    label: t("Avatar"),
    columns: 5,
    options: [
      { value: "", label: t("Initial") },
      ...EMOJI.map((value) => ({ value, label: value })),
    ],
    value: "",
  });
  picker.element.classList.add("avatars");
  return picker;
}
