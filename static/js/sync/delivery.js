// Carries an outbox to the server, oldest event first.
import { ApiError, needSignal, noSignal, request } from "../core/api.js";
import { Outbox } from "./outbox.js";
import { withEarlierSteps } from "./projection.js";
import { storedView, storeView } from "./table.js";

/** @import { View } from "../core/types.js" */
/** @import { Unsent } from "./outbox.js" */

/**
 * An event leaves the outbox only when the server has it. A refusal halts everything behind it.
 * @param {Outbox} outbox
 * @param {(view: View, entry: Unsent) => void} onLanded
 * @returns {Promise<{entry: Unsent, error: ApiError} | undefined>} what stopped it, if anything did
 */
export async function deliver(outbox, onLanded) {
  for (;;) {
    outbox.reread();
    const [entry] = outbox.entries;
    if (!entry || entry.refused) return;
    try {
      // An entry that has never left the phone can simply be taken back, so it is not tried in vain.
      if (!entry.tried && !navigator.onLine) {
        await needSignal();
        outbox.reread();
        if (outbox.entries[0]?.id !== entry.id) continue;
      }
      if (!entry.tried) outbox.put({ ...entry, tried: true });
      const body = { ...entry.event, id: entry.id, base: entry.base, by: entry.player };
      const path = `/api/tables/${outbox.token()}/events`;
      const view = await request("POST", path, body, { timeout: 6000 });
      if (view?.token !== outbox.token()) throw noSignal();
      onLanded(view, entry);
      outbox.delete(entry);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // A dead link is no verdict on an entry, which may yet go to the new one as it is.
      if (error.notFound) return { entry, error };
      if (error.retryable || halt(outbox, entry, error.message)) return { entry, error };
    }
  }
}

/**
 * @param {Outbox} outbox
 * @param {Unsent} refused
 * @param {string} reason
 * @returns {boolean} false if another tab decided about it while this one was asking
 */
function halt(outbox, refused, reason) {
  outbox.reread();
  const { entries } = outbox;
  if (!entries.some(({ id, base }) => id === refused.id && base === refused.base)) return false;
  outbox.halt(reason);
  return true;
}

/**
 * For a page that does not have the table open.
 * @param {string} token
 * @returns {Promise<{sent: number, waiting: number, refused: number, gone: boolean}>}
 */
export async function sendUnsent(token) {
  const outbox = new Outbox(() => token);
  let sent = 0;
  const stopped = await deliver(outbox, (view) => {
    sent++;
    const known = storedView(token) ?? view;
    if (view.revision >= known.revision) storeView(withEarlierSteps(view, known));
  });
  const gone = Boolean(stopped?.error.notFound);
  const refused = outbox.entries.filter((entry) => entry.refused).length;
  return { sent, waiting: outbox.entries.length - refused, refused, gone };
}
