// Picks the Idempotency-Key of each change, so that trying again never acts twice and doing it again is never taken for a retry.
import { Problem } from "./api.js";
import { notify } from "./notices.js";

/** crypto.randomUUID is missing on plain HTTP, which is how a phone reaches a laptop. */
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** A reload would lose both a write's outcome and its key, so the browser asks first. */
let underWay = 0;
window.addEventListener("beforeunload", (event) => underWay > 0 && event.preventDefault());

/** Sends the changes of one form, or of one press of a button. Make it when the form opens. */
export class Writer {
  #client;
  #seen;
  #until;
  /** The client's unsettled writes when the form opened. The user may be here to try one of them again. */
  #earlier;
  /** @type {string | undefined} The key of this form's tries, until one is known to have gone through. */
  #key;

  /**
   * @param {import("./api.js").Client} client
   * @param {object} [form]
   * @param {AbortSignal} [form.closed] Ends the retries, so that what the user has given up on does not happen later.
   * @param {number} [form.seen] The version of the encounter that the page shows.
   */
  constructor(client, { closed, seen = 0 } = {}) {
    this.#client = client;
    this.#seen = seen;
    this.#until = AbortSignal.any([closed, client.left].filter((signal) => signal !== undefined));
    this.#earlier = new Map(client.unsettled);
  }

  /**
   * @template {"post" | "put" | "patch" | "delete"} M
   * @template {Wire.Path<M>} P
   * @param {M} method
   * @param {P} path
   * @param {import("./api.js").Options} options
   * @returns {Promise<Wire.Reply<P, M>>}
   */
  async write(method, path, options) {
    const { body } = options;
    const request = JSON.stringify([method, path, options, body instanceof File && [body.name, body.lastModified]]);
    const key = (this.#key ??= this.#earlier.get(request) ?? newKey());
    const inherited = this.#earlier.get(request) === key;
    this.#client.unsettled.set(request, key);
    underWay++;
    try {
      const reply = await this.#client.send(method.toUpperCase(), path, options, { key, until: this.#until });
      this.#settle(key);
      if (inherited && reply.headers.has("Idempotent-Replayed")) {
        // If the page had shown the earlier write before this form opened, the user means a second one.
        if (versionOf(reply.headers) <= this.#seen) return await this.write(method, path, options);
        notify("Already done", ["Your earlier try had gone through, so it was not done twice."]);
      }
      return reply.body;
    } catch (error) {
      if (!Problem.is(error, "idempotency_mismatch")) throw error;
      this.#settle(key);
      throw new Error("An earlier try did go through, with other values, so this one was not done. Send it again to do it as well.", { cause: error });
    } finally {
      underWay--;
    }
  }

  /**
   * Forgets a key that the server has used. Any other failure keeps it: a refusal does not use it up, and a 500 may have.
   * @param {string} key
   */
  #settle(key) {
    this.#key = undefined;
    for (const keys of [this.#earlier, this.#client.unsettled]) {
      for (const [request, held] of keys) if (held === key) keys.delete(request);
    }
  }
}

/**
 * The version that a write made, from its ETag. One that made none, such as an import, counts as not seen yet.
 * @param {Headers} headers
 */
const versionOf = (headers) => Number(headers.get("ETag")?.match(/\d+/)?.[0] ?? Infinity);
