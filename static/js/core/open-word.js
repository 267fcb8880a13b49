// A server's operator can ask for a word before anything new is made on it. A right word sets a
// cookie, so each phone is asked once.
import { ApiError, request } from "./api.js";
import { el } from "./dom.js";
import { field, form, submitButton } from "./fields.js";
import { openSheet } from "./sheet.js";
import { t } from "./words.js";

/** @param {unknown} error @returns {error is ApiError} */
const needsWord = (error) => error instanceof ApiError && error.code === "word_needed";

/**
 * Posts to a route that makes a table or a circle. If the question is closed unanswered, this
 * throws the server's refusal.
 * @param {string} path
 * @param {unknown} body
 * @param {{timeout?: number}} [options]
 * @returns {Promise<any>}
 */
export async function create(path, body, options) {
  try {
    return await request("POST", path, body, options);
  } catch (error) {
    if (!needsWord(error)) throw error;
    return askWord(error, (word) => {
      // A header cannot hold Chinese as it is.
      const headers = { "X-Paumajai-Word": encodeURIComponent(word) };
      return request("POST", path, body, { ...options, headers });
    });
  }
}

/**
 * @param {ApiError} refusal
 * @param {(word: string) => Promise<unknown>} attempt
 */
function askWord(refusal, attempt) {
  return new Promise((resolve, reject) => {
    const word = field({
      label: t("Open word"),
      hint: t("Ask whoever runs this site. This phone is asked only once."),
      autocapitalize: "off",
      autocorrect: "off",
      spellcheck: "false",
      maxlength: 200,
    });
    const confirm = submitButton(t("Confirm"));
    /** @type {Promise<unknown> | undefined} */
    let underWay;
    const sheet = openSheet({
      title: t("This site asks for a word"),
      content: form(send, word.element, el("div", { class: "sheet-foot" }, confirm)),
      // What was sent may have been made, so the caller hears of it even if the sheet is closed.
      onClose: () => (underWay ? resolve(underWay) : reject(refusal)),
    });
    word.input.focus();

    async function send() {
      const typed = word.input.value.trim();
      if (!typed) return word.setError(t("Type the word first."));
      // The whole request goes again with the word, and an import on a weak signal takes minutes.
      word.setError("");
      confirm.textContent = t("One moment…");
      underWay = attempt(typed);
      try {
        await underWay;
      } catch (error) {
        if (error instanceof ApiError && (error.retryable || needsWord(error))) {
          underWay = undefined;
          confirm.textContent = t("Confirm");
          return word.setError(error.status === 403 ? t("That is not the word.") : error.message);
        }
      }
      sheet.close();
    }
  });
}
