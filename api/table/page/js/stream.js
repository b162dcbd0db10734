// Follows an encounter's server-sent events. It uses fetch, since EventSource sends no
// header, an API key is never taken in a URL, and EventSource hides the keep-alives.
import { Problem, backoff, urlOf } from "./api.js";

/** Two missed keep-alives: a phone's connection often dies without a word. */
const silence = 35_000;

/** How often a tab that is out of sight asks for news. */
const poll = 5000;

/**
 * @typedef {object} Follower
 * @property {() => number} after The last seq that it has.
 * @property {(events: Wire.Event[]) => void} onEvents
 * @property {(live: boolean) => void} onConnection
 * @property {boolean} awaited Whether the viewer waits for their move, and so wants news while the tab is out of sight.
 */

/**
 * Follows until the signal aborts, coming back after every break. It throws if the server refuses for good.
 * @param {import("./api.js").Client} client
 * @param {string} id
 * @param {Follower} follower
 * @param {AbortSignal} signal
 */
export async function follow(client, id, follower, signal) {
  for (let failures = 0; !signal.aborted; failures++) {
    // A browser allows six connections to a server, so a tab that is out of sight gives its own up.
    if (!document.hidden) {
      const cut = new AbortController();
      const hangUp = () => cut.abort();
      signal.addEventListener("abort", hangUp, { signal: cut.signal });
      window.addEventListener("offline", hangUp, { signal: cut.signal });
      document.addEventListener("visibilitychange", hangUp, { signal: cut.signal });
      let watchdog = setTimeout(hangUp, silence);
      try {
        const url = urlOf("/v1/encounters/{id}/stream", { id, after: follower.after() });
        const response = await fetch(url, { headers: client.headers, cache: "no-store", signal: cut.signal });
        if (!response.ok || !response.body) throw await Problem.of(response);
        follower.onConnection(true);
        for await (const events of batches(response.body)) {
          failures = 0;
          clearTimeout(watchdog);
          watchdog = setTimeout(hangUp, silence);
          if (events.length > 0) follower.onEvents(events);
        }
      } catch (error) {
        if (error instanceof Problem && !error.passing && error.status < 500) throw error;
      } finally {
        clearTimeout(watchdog);
        hangUp();
      }
      if (!document.hidden) follower.onConnection(false);
    }
    await pause(document.hidden ? poll : backoff(failures));
    if (document.hidden && follower.awaited && !signal.aborted) {
      // A failure is left for the stream to find, when the tab is back in sight.
      await client.get("/v1/encounters/{id}/events", { params: { id, after: follower.after() }, signal }).then(({ items }) => follower.onEvents(items), () => {});
    }
  }
}

/**
 * Yields the events of each chunk as it comes; a keep-alive gives none.
 * @param {NonNullable<Response["body"]>} body
 * @returns {AsyncGenerator<Wire.Event[]>}
 */
async function* batches(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    // The server writes each event on one line.
    yield lines.filter((line) => line.startsWith("data:")).map((line) => JSON.parse(line.slice("data:".length)));
  }
}

/**
 * Waits so long, or until the network or the tab comes back.
 * @param {number} milliseconds
 */
async function pause(milliseconds) {
  const over = new AbortController();
  await new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    window.addEventListener("online", resolve, { signal: over.signal });
    document.addEventListener("visibilitychange", resolve, { signal: over.signal });
  });
  over.abort();
}
