import { el } from "../../js/core/dom.js";
import { language } from "../../js/core/words.js";

// Longer terms come before those that they start with. 出牌 is one only inside English.
const ANY_TERM =
  /(四川跑得快|跑得快|3和4张算炸弹|仅4张算炸弹|不带炸弹|炸弹分数|炸弹|单张|对子|三张|四张|顺子|姐妹对|飞机|春天|红桃10扎鸟|扎鸟|全[黑红大小单双关]|4个6~K|4个|每局黑桃5先出|胜利家先出|随机先出|先出|轮庄|显示牌|自动提示|提示|托管|游戏匿名|首轮盖牌|同IP禁止同赛|名堂分|名堂|局数|报单|有牌必压|要不起|出牌(?=\))|中途解散)/;

/** @param {string} text */
function term(text) {
  const span = el("span", { lang: "zh-Hans" }, text);
  // A line breaks before the term if it can, as it would before an English word.
  if (language === "en") span.style.cssText = "word-break: keep-all; overflow-wrap: anywhere";
  return span;
}

/** @param {Node} node */
function mark(node) {
  if (!(node instanceof Text)) {
    for (const child of [...node.childNodes]) mark(child);
    return;
  }
  const pieces = node.data.split(ANY_TERM);
  const parent = node.parentElement;
  if (pieces.length < 2 || !parent || parent.closest("[lang=zh-Hans], script, textarea, option")) {
    return;
  }
  const marked = pieces.map((piece, index) => (index % 2 ? term(piece) : piece));
  // One wrapper, or a flex or grid parent would lay the sentence's pieces out separately.
  node.replaceWith(el("span", {}, marked));
}

/**
 * Tags every term under `root` with its language, now and as text arrives, so that it gets the
 * right glyphs and the right screen-reader voice. Terms also come inside the server's sentences
 * and the common controls, which deal in plain text.
 * @param {Element} root
 */
export function markTerms(root) {
  if (language === "zh-Hans") return;
  mark(root);
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) addedNodes.forEach(mark);
  }).observe(root, { childList: true, subtree: true });
}
