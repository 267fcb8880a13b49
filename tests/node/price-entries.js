// Reads {game, language, words, patterns, asked: [[view, event]]} and writes what a page would
// show for each unsent entry. tests/games/test_pricing.py compares that with the server.
import { readFileSync } from "node:fs";

const { game, language, words, patterns, asked } = JSON.parse(readFileSync(0, "utf8"));
globalThis.document = {
  getElementById: () => ({ textContent: JSON.stringify(words) }),
  documentElement: { dataset: { language } },
};

const load = (path) => import(`../../static/${path.startsWith("games") ? "" : "js/"}${path}.js`);
const all = async (...paths) => Object.assign({}, ...(await Promise.all(paths.map(load))));
const { price, describe, call, marksAfter } = await {
  paumajai: () =>
    all("entry/pricer", "games/paumajai/describe", "games/paumajai/calls", "games/paumajai/deal"),
  paodekuai: () =>
    all("entry/pricer", "games/paodekuai/score/describe", "games/paodekuai/score/calls"),
  async hongkong() {
    const parts = await all("entry/pricer", "games/hongkong/words", "games/hongkong/deal");
    return { ...parts, ...parts.wordsFor(patterns) };
  },
}[game]();

const guesses = asked.map(([view, event]) => {
  const priced = price(view, event);
  return (
    priced && {
      deltas: priced.deltas,
      hand: view.hand + priced.endsHand,
      text: describe(view, event),
      call: call(view, event),
      marks: marksAfter?.(view, event, priced) ?? {},
    }
  );
});
process.stdout.write(JSON.stringify(guesses));
