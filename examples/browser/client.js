// What a page on any origin needs in order to play: a command that is safe to retry, and the live events.
// `seat` is {server, encounter, token}. Give a browser a token, never an API key.

/** @typedef {{server: string, encounter: string, token: string}} Seat */

/** crypto.randomUUID needs HTTPS. */
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * Gives a command and returns its event. Every try has the same Idempotency-Key,
 * so the command acts once even if a reply is lost on the way.
 *
 * A failure that is not `final` may have acted. To try that command again, pass the failure's `key`.
 * To give the same command a second time, pass none.
 * @param {Seat} seat
 * @param {object} command
 * @param {string} [key]
 */
export async function act({ server, encounter, token }, command, key = newKey()) {
  for (let tries = 1; ; tries++) {
    let wait = 250 * 2 ** tries;
    let failure;
    try {
      const response = await fetch(`${server}/v1/encounters/${encounter}/actions`, {
        method: "POST",
        headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json", "Idempotency-Key": key },
        body: JSON.stringify(command),
        signal: AbortSignal.timeout(10_000),
      });
      if (response.ok) return await response.json();
      // A proxy's error page is not JSON.
      const { code, detail } = await response.json().catch(() => ({ code: "http_error", detail: `The server answered ${response.status}.` }));
      failure = Object.assign(new Error(detail), { code, final: response.status < 500 && response.status !== 429 });
      wait = 1000 * Number(response.headers.get("Retry-After")) || wait;
    } catch (cause) {
      failure = Object.assign(new Error("The server does not answer.", { cause }), { code: "no_reply", final: false });
    }
    if (failure.final || tries === 5) throw Object.assign(failure, { key });
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

/**
 * Calls `onEvent` for each event after a seq. After a break the browser comes back by itself, with
 * Last-Event-ID, so none is missed or repeated. It stops for good at an error status, such as a revoked token's.
 * @param {Seat} seat
 * @param {number} after The `version` of the encounter that you read.
 * @param {(event: any) => void} onEvent
 */
export function follow({ server, encounter, token }, after, onEvent) {
  const source = new EventSource(`${server}/v1/encounters/${encounter}/stream?after=${after}&token=${token}`);
  source.onmessage = (message) => onEvent(JSON.parse(message.data));
  return source;
}
