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

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] sent as JSON, or as it is if a Blob
 * @param {{timeout?: number, headers?: Record<string, string>}} [options] timeout in milliseconds
 * @returns {Promise<any>} the answer's JSON, or null for 204
 */
export async function request(method, path, body, { timeout = 10_000, headers = {} } = {}) {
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
    answer = response.status === 204 ? null : await response.json();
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
  if (!navigator.onLine) throw noSignal();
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
