// The game's own terms, which stay in simplified Chinese whichever language the page is read in.
import { el } from "../../core/dom.js";
import { language } from "../../core/words.js";

/**
 * By the API's name for a shape, an option or an option's value.
 * @type {Record<string, string>}
 */
export const TERMS = {
  single: "单张",
  pair: "对子",
  triple: "三张",
  quad: "四张",
  straight: "顺子",
  pair_run: "姐妹对",
  plane: "飞机",
  bomb: "炸弹",
  shut_out: "春天",

  three_and_four: "3和4张算炸弹",
  four_only: "仅4张算炸弹",
  none: "不带炸弹",
  pair_runs: "姐妹对",
  planes: "飞机",
  bird: "红桃10扎鸟",

  all_black: "全黑",
  all_red: "全红",
  all_high: "全大",
  all_low: "全小",
  all_singles: "全单",
  all_pairs: "全双",
  four_5: "5555",
  four_A: "AAAA",
  four_6_to_K: "4个6~K",

  spade_five: "每局黑桃5先出",
  winner: "胜利家先出",
  random: "随机先出",
  in_turn: "轮庄",
  show_counts: "显示牌",
  auto_hint: "自动提示",
  auto_play: "托管",
  anonymous: "游戏匿名",
  face_down: "首轮盖牌",
  distinct_addresses: "同IP禁止同赛",
};

/** How many cards to draw face down, and the count that is called 春天. */
export const HAND_SIZE = 10;

const IN_SENTENCES =
  "四川跑得快 跑得快 炸弹分数 名堂分 名堂 扎鸟 局数 先出 报单 全关 有牌必压 要不起 中途解散 4个 提示";
const longestFirst = [...Object.values(TERMS), ...IN_SENTENCES.split(" ")]
  .filter((term) => /\p{Script=Han}/u.test(term))
  .sort((one, other) => other.length - one.length);
const ANY_TERM = new RegExp(`(${longestFirst.join("|")})`);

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
  const marked = pieces.map((piece, index) =>
    index % 2 ? el("span", { lang: "zh-Hans" }, piece) : piece,
  );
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
