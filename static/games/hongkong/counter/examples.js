import { t } from "../../../js/core/words.js";

/** @param {number} wind */
const windPung = (wind) => `${String(wind + 1).repeat(3)}z`;

/**
 * Each pattern's picture and condition. A test counts every picture that is a whole hand.
 * @param {number} [seat] the winner's wind, so that nobody ticks a pung for another's
 * @param {number} [round]
 * @returns {Record<string, [picture: string, when: string]>}
 */
export const examples = (seat = 1, round = 0) => ({
  self_draw: ["0000x 5p", t("You drew the winning tile yourself.")],
  concealed: ["000x 000x 00x", t("You claimed no tile before the win.")],
  all_chows: ["123m 456p 234s 789s 55m", t("Four chows and any pair.")],
  dragon: ["777z", t("Each pung of red, green or white dragons.")],
  seat_wind: [windPung(seat), t("A pung of your seat's wind.")],
  round_wind: [windPung(round), t("A pung of the round's wind. One pung can be both.")],
  no_flowers: ["15f", t("You drew none of the flowers.")],
  own_flower: [`${seat + 1}${seat + 5}f`, t("Each flower whose number is your seat's wind.")],
  flower_set: ["1234f", t("All four of a kind. It includes the own flower in it.")],
  robbing_kong: ["333s 3s", t("You won on the tile that someone added to a pung.")],
  last_tile: ["0x", t("You won on the very last tile.")],
  after_kong: ["8888p 0x", t("You won on the tile drawn for a kong. It includes the self-draw.")],
  mixed_terminals: ["111m 999p 111s 444z 77z", t("All pungs, of ones, nines and honours.")],
  all_pungs: ["222m 555p 888p 333s 77s", t("Four pungs or kongs, and a pair.")],
  half_flush: ["123p 345p 888p 333z 44z", t("One suit and honours.")],
  small_dragons: ["777z 666z 55z 234m 678p", t("Two dragon pungs and a pair of the third.")],
  small_winds: ["111z 222z 333z 44z 567m", t("Three wind pungs and a pair of the fourth.")],
  full_flush: ["123s 345s 666s 789s 22s", t("One suit and nothing else.")],
  great_dragons: ["777z 666z 555z 234m 88p", t("Pungs of all three dragons.")],
  concealed_pungs: ["333m 777m 444p 666s 22s", t("All pungs, concealed and self-drawn.")],
  seven_pairs: ["22m 66m 33p 99p 44s 77s 11z", t("Seven different pairs.")],
  seven_flowers: ["1234f 567f", t("Seven flowers, declared as the seventh is drawn.")],
  eight_flowers: ["1234f 5678f", t("All eight flowers.")],
  after_two_kongs: ["2222m 7777p 0x", t("You won on the tile drawn for a second kong in a row.")],
  all_honours: ["111z 333z 555z 777z 22z", t("Only winds and dragons.")],
  all_terminals: ["111m 999m 111p 999s 99p", t("Only ones and nines.")],
  nine_gates: ["111m 2345678m 999m 5m", t("Concealed 1112345678999 and one more of the suit.")],
  great_winds: ["111z 222z 333z 444z 55p", t("Pungs of all four winds.")],
  thirteen_orphans: ["19m 19p 19s 1234z 567z 7z", t("Every one, nine and honour, and one twice.")],
  four_kongs: ["2222m 5555p 8888s 3333z 66m", t("Four kongs and a pair.")],
  heavenly: ["234m 567m 345p 888s 11z", t("The dealer's first tiles already win.")],
  earthly: ["234m 567m 345p 888s 1z 1z", t("You won on the dealer's first discard.")],
});
