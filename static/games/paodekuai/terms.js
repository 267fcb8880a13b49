// The game's own terms: simplified Chinese in every language, after a gloss in English.
import { t } from "../../js/core/words.js";

/** How many cards to draw face down, and the count that is called 春天. */
export const HAND_SIZE = 10;

/**
 * By the API's name for a shape, an option, an option's value or a 名堂.
 * @type {Record<string, string>}
 */
export const TERMS = {
  single: t("Single (单张)"),
  pair: t("Pair (对子)"),
  triple: t("Triple (三张)"),
  quad: t("Four of a kind (四张)"),
  straight: t("Straight (顺子)"),
  pair_run: t("Run of pairs (姐妹对)"),
  plane: t("Run of triples (飞机)"),
  bomb: t("Bomb (炸弹)"),
  shut_out: t("Shut out (春天)"),
  last_card: t("Last card (报单)"),
  abandon: t("Abandon (中途解散)"),

  three_and_four: t("3- and 4-card bombs (3和4张算炸弹)"),
  four_only: t("4-card bombs only (仅4张算炸弹)"),
  none: t("No bombs (不带炸弹)"),
  pair_runs: t("Runs of pairs (姐妹对)"),
  planes: t("Runs of triples (飞机)"),
  bird: t("♥10 doubles (红桃10扎鸟)"),

  all_black: t("All black (全黑)"),
  all_red: t("All red (全红)"),
  all_high: t("All high (全大)"),
  all_low: t("All low (全小)"),
  all_singles: t("All singles (全单)"),
  all_pairs: t("All pairs (全双)"),
  four_5: t("Four 5s (5555)"),
  four_A: t("Four aces (AAAA)"),
  four_6_to_K: t("Four of 6 to K (4个6~K)"),

  spade_five: t("♠5 always leads (每局黑桃5先出)"),
  winner: t("The winner leads (胜利家先出)"),
  random: t("At random (随机先出)"),
  in_turn: t("In turn (轮庄)"),
  show_counts: t("Show counts (显示牌)"),
  auto_hint: t("Auto-hint (自动提示)"),
  auto_play: t("Auto-play (托管)"),
  anonymous: t("Anonymous (游戏匿名)"),
  face_down: t("Face down (首轮盖牌)"),
  distinct_addresses: t("One seat per network (同IP禁止同赛)"),
};

/**
 * Also knows the quads from 6 to K, which one option covers.
 * @param {string} name of a 名堂, or another reason for a payment
 */
export const termOf = (name) =>
  TERMS[name] ?? t("Four {rank}s (4个{rank})", { rank: name.replace("four_", "") });
