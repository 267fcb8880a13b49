import { language, t } from "./words.js";

/** A refusal by the server, or (status 0, code `no_signal`) no answer from it. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {{code: string, message: string, field?: string}} error
   * @param {number} [retryAfter] seconds
   */
  constructor(status, { code, message, field }, retryAfter = 0) {
    super(message);
    this.status = status;
    this.code = code;
    this.field = field;
    this.retryAfter = retryAfter;
    /** The app itself says so, and no proxy or Wi-Fi login page in its way. */
    this.notFound = status === 404 && code === "not_found";
    /** The request was not judged, or its answer was lost: the same one may be sent again. */
    this.retryable = [0, 408, 429].includes(status) || status >= 500;
  }
}

export function noSignal() {
  const message = t("No signal. Try again when you are back online.");
  return new ApiError(0, { code: "no_signal", message });
}

/** A long night's export on a slow line. */
const FILE_MS = 180_000;
const CLOCK_ERROR_MS = 10_000;

/** What the last reply said: the version of the server's scripts, and how far its clock is ahead. */
export const served = { version: "", ahead: 0 };

/** Near enough, however this phone's clock is set. */
export const serverTime = () => Date.now() + served.ahead;

/** @typedef {{timeout?: number, headers?: Record<string, string>}} Options timeout in milliseconds */

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] sent as JSON, or as it is if a Blob
 * @param {Options} [options]
 * @returns {Promise<any>} the answer's JSON, or null for 204
 */
export function request(method, path, body, options) {
  const read = (/** @type {Response} */ reply) => (reply.status === 204 ? null : reply.json());
  return exchange(method, path, body, read, options);
}

/**
 * @param {string} path
 * @returns {Promise<File>} under the name that the server gives it, or else its address's
 */
export function fetchFile(path) {
  /** @param {Response} reply */
  async function read(reply) {
    const blob = await reply.blob();
    const [type] = blob.type.split(";");
    if (type === "text/html") throw noSignal();
    const disposition = reply.headers.get("Content-Disposition") ?? "";
    const encoded = /filename\*=UTF-8''([^;]+)/.exec(disposition)?.[1];
    const plain = /filename="?([^"]+)/.exec(disposition)?.[1];
    const name = encoded ? decodeURIComponent(encoded) : plain;
    return new File([blob], name ?? path.replace(/.*\/|\?.*/g, ""), { type });
  }
  return exchange("GET", path, undefined, read, { timeout: FILE_MS });
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} body
 * @param {(reply: Response) => any} read a reply that is not a refusal
 * @param {Options} [options]
 */
async function exchange(method, path, body, read, { timeout = 10_000, headers = {} } = {}) {
  const url = `${path}${path.includes("?") ? "&" : "?"}lang=${language}`;
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeout);
  let response;
  let answer;
  try {
    response = await fetch(url, {
      method,
      signal: abort.signal,
      cache: "no-store",
      headers: body === undefined ? headers : { "Content-Type": "application/json", ...headers },
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
    noteServer(response.headers);
    answer = await (response.ok ? read(response) : response.json());
  } catch {
    // A proxy's error page or a Wi-Fi login page is no answer from our server either.
    if (response?.status !== 413) throw noSignal();
    answer = { error: { code: "too_large", message: t("That is too large to send.") } };
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return answer;
  if (!/^[a-z_]+$/.test(answer?.error?.code ?? "") || !answer.error.message) throw noSignal();
  throw new ApiError(response.status, answer.error, Number(response.headers.get("Retry-After")));
}

/** @param {Headers} headers */
function noteServer(headers) {
  const version = headers.get("Static-Version");
  if (!version) return;
  // A slow line must not make a right clock seem wrong.
  const ahead = Date.parse(headers.get("Date") ?? "") - Date.now();
  Object.assign(served, { version, ahead: Math.abs(ahead) > CLOCK_ERROR_MS ? ahead : 0 });
}

/**
 * Throws if there is certainly no signal. A browser can say so wrongly, so the server is asked.
 * Call it before `import()`: a script that once failed to load is not fetched again.
 */
export async function needSignal() {
  if (!navigator.onLine) await request("GET", "/healthz");
}

/**
 * What has been said for want of a signal, and is untrue once there is one.
 * @type {Set<string>}
 */
export const signalWarnings = new Set();

/**
 * Sends a request that is safe to repeat once more if its answer is lost.
 * @param {() => Promise<any>} attempt
 */
export async function twice(attempt) {
  return attempt().catch((error) => (error.status === 0 ? attempt() : Promise.reject(error)));
}

/**
 * Words for anything caught. An error that is not the API's is most likely a script that could
 * not be fetched; it is also logged, so that a real fault is not hidden.
 * @param {unknown} error
 * @returns {string}
 */
export function explain(error) {
  if (error instanceof ApiError) {
    if (error.status === 0) signalWarnings.add(error.message);
    return error.message;
  }
  reportError(error);
  return navigator.onLine ? t("That did not work. Reload and try again.") : explain(noSignal());
}
