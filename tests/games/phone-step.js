// Plays a night's events on a phone that hears from the server only when it has to. For each it
// writes {shown, step, call}, or {refused}, or null if the event needs a signal.
import { readFileSync } from "node:fs";

const { game, language, embedded, turns } = JSON.parse(readFileSync(0, "utf8"));
const getElementById = (id) => ({ textContent: JSON.stringify(embedded[id]) });
globalThis.document = {
  getElementById,
  documentElement: { dataset: { language } },
};

const load = (path) => import(`../../static/${path}.js`);
const { foresee, foreseeIfAllowed } = await load("js/sync/foreseeing");
const { isForeseen, projected } = await load("js/sync/projection");
const parts = { game: await load(`games/${game}/step`), ...(await load(`games/${game}/words`)) };
const foresight = { step: foreseeIfAllowed.bind(null, parts), view: parts.game.view };

function stepOf(shown, event) {
  if (["undo", "redo"].includes(event.type)) return shown[`${event.type}_steps`][0];
  const needsSignal = ["amend", "insert", "settings", "draw_seats"].includes(event.type);
  return needsSignal ? null : foresee(parts, shown, event);
}

let [heard, unsent, shown] = [];
const answers = turns.map(([view, event]) => {
  if (shown?.version !== view.version) [heard, unsent, shown] = [view, [], view];
  try {
    const step = stepOf(shown, event);
    if (!isForeseen(step)) return null;
    unsent.push({ id: `${shown.version}`, base: shown.version, event, step });
    shown = projected(heard, unsent, null, foresight);
    const isOwn = step.scoring && step.event === event;
    return { shown, step, call: isOwn ? parts.call(shown, event, step.remarks) : null };
  } catch (error) {
    if (error.code !== "refused_here") throw error;
    return { refused: error.message };
  }
});
process.stdout.write(JSON.stringify(answers));
