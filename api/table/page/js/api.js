// The page's one way to the server. Paths are written as in the OpenAPI document, which gives each reply its type.

/** The prefix of the server's paths: "" unless it has AFFRAY_BASE_PATH. This file is at /table/js/ under it. */
export const basePath = new URL("../..", import.meta.url).pathname.slice(0, -1);

/** A refusal, or the lack of any reply. */
export class Problem extends Error {
  /** @param {{status: number, code: Wire.Problem["code"] | "no_reply" | "http_error", detail: string, errors?: Wire.Problem["errors"]}} problem */
  constructor({ status, code, detail, errors }) {
    super(detail);
    this.status = status;
    this.code = code;
    this.errors = errors ?? [];
  }

  /** @param {Response} response */
  static async of(response) {
    const { status } = response;
    // A proxy's error page is not JSON.
    const body = await response.json().catch(() => ({}));
    return new Problem({ code: "http_error", detail: `The server answered ${status}.`, ...body, status });
  }

  /**
   * Whether something that was thrown is a refusal with this code.
   * @param {unknown} error
   * @param {Problem["code"]} code
   */
  static is(error, code) {
    return error instanceof Problem && error.code === code;
  }

  /** True if the same request may yet succeed. */
  get passing() {
    return [0, 429, 502, 503, 504].includes(this.status);
  }
}

/**
 * @typedef {object} Options
 * @property {Record<string, string | number | null | undefined>} [params] They fill the path; the rest are the query.
 * @property {object | string} [body] JSON, a file, or plain text.
 * @property {number} [ifMatch] The version that the request is meant for.
 * @property {string | null} [ifNoneMatch] The ETag of a reply that the caller still has. If it holds, the new one has no body.
 * @property {AbortSignal} [signal]
 */

const tries = 6;
const replyWait = 20_000;

/**
 * How long to wait after so many failures, in milliseconds. The jitter keeps a table of phones from coming back in step.
 * @param {number} failures
 */
export const backoff = (failures) => Math.min(250 * 2 ** failures, 8000) * (0.75 + Math.random() / 2);

const noReply = "The server does not answer. Check the connection, and try again.";
const noReplyToWrite = "The server does not answer, so this may or may not have been done. Check the connection, and try again if it does not show.";

/**
 * @param {string} path
 * @param {Options["params"]} params
 */
export function urlOf(path, params = {}) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) {
    if (value === null || value === undefined) continue;
    if (path.includes(`{${name}}`)) path = path.replace(`{${name}}`, encodeURIComponent(value));
    else query.set(name, String(value));
  }
  return basePath + (String(query) ? `${path}?${query}` : path);
}

/** Calls the API with one key or token. */
export class Client {
  /**
   * The keys of the writes that are not known to have succeeded, by request. Its Writers keep this.
   * @type {Map<string, string>}
   */
  unsettled = new Map();

  /** How far the server's clock is ahead of this device's, in milliseconds. */
  #ahead = 0;

  /**
   * @param {string} secret
   * @param {AbortSignal} [left] Aborts when the user leaves the screen that this client serves.
   */
  constructor(secret, left) {
    this.left = left;
    // Whatever cannot go in a header is no key, and the server will say so.
    this.headers = { Authorization: `Bearer ${secret.replace(/[^ -~]/g, "?")}` };
  }

  /** The time by the server's clock, which is the one that a prompt expires by. */
  now() {
    return Date.now() + this.#ahead;
  }

  /**
   * @template {Wire.Path<"get">} P
   * @param {P} path
   * @param {Options} [options]
   * @returns {Promise<Wire.Reply<P, "get">>}
   */
  async get(path, options = {}) {
    return (await this.send("GET", path, options)).body;
  }

  /**
   * A POST with no key and no retry: one that changes nothing, or that makes a token.
   * @template {Wire.Path<"post">} P
   * @param {P} path
   * @param {Options} options
   * @returns {Promise<Wire.Reply<P, "post">>}
   */
  async once(path, options) {
    return (await this.send("POST", path, options, { most: 1 })).body;
  }

  /**
   * Sends a request, and again while its failure may pass. A change goes through a Writer, which picks its key.
   * @param {string} method
   * @param {string} path
   * @param {Options} options
   * @param {object} [retries]
   * @param {string} [retries.key] The Idempotency-Key of every try.
   * @param {number} [retries.most] How many times to try.
   * @param {AbortSignal} [retries.until] Ends the retries. A try that is under way is still heard out.
   * @returns {Promise<{body: any, headers: Headers}>}
   */
  async send(method, path, { params, body, ifMatch, ifNoneMatch, signal }, { key, most = tries, until } = {}) {
    const headers = new Headers(this.headers);
    if (key) headers.set("Idempotency-Key", key);
    if (ifMatch) headers.set("If-Match", `"${ifMatch}"`);
    if (ifNoneMatch) headers.set("If-None-Match", ifNoneMatch);
    const raw = body instanceof File || typeof body === "string";
    if (body && !raw) headers.set("Content-Type", "application/json");
    const init = { method, headers, body: raw ? body : JSON.stringify(body) };
    for (let failures = 0; ; failures++) {
      let problem = new Problem({ status: 0, code: "no_reply", detail: key ? noReplyToWrite : noReply });
      let wait = backoff(failures);
      try {
        const response = await fetch(urlOf(path, params), { ...init, signal: signal ?? AbortSignal.timeout(replyWait) });
        // The header drops the fraction of a second, which is a half on average.
        this.#ahead = Date.parse(response.headers.get("Date") ?? "") + 500 - Date.now() || 0;
        if ([204, 304].includes(response.status)) return { body: undefined, headers: response.headers };
        if (response.ok) return { body: await response.json(), headers: response.headers };
        problem = await Problem.of(response);
        wait = Math.max(wait, 1000 * Number(response.headers.get("Retry-After")) || 0);
      } catch {
        signal?.throwIfAborted();
      }
      if (!problem.passing || failures + 1 === most) throw problem;
      await sleep(wait, until);
      if (until?.aborted) throw problem;
    }
  }
}

/**
 * Waits so long, or until the signal aborts.
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 */
function sleep(milliseconds, signal) {
  return new Promise((resolve) => {
    setTimeout(resolve, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener("abort", resolve);
  });
}

/**
 * Reads every page of a list.
 * @template Item
 * @param {(cursor: string | null) => Promise<{items: Item[], next: string | null}>} read
 */
export async function everyPage(read) {
  let page = await read(null);
  const items = [...page.items];
  while (page.next) {
    page = await read(page.next);
    items.push(...page.items);
  }
  return items;
}
