// One browser profile has one HTTP cache, whoever asks. No test here sets a route, since Playwright then turns that cache off.
import assert from "node:assert/strict";
import { test } from "node:test";
import { alley, maraSeat } from "./support/moves.js";
import { desk, stage } from "./support/stage.js";

const { server, open, storyteller } = stage();

async function ambush() {
  const fight = await server.fight({ ...alley, combatants: [...alley.combatants, { name: "Lurker", side: "gang", hidden: true }] });
  await fight.act({ type: "start", order: ["mara", "thug", "lurker"] });
  return fight;
}

/** Runs in the browser and in Node, which has no cache. */
async function read({ url, secret, accept }) {
  const response = await fetch(url, { headers: { Authorization: `Bearer ${secret}`, Accept: accept } });
  return { status: response.status, type: response.headers.get("Content-Type"), body: await response.text() };
}

/** Makes each request in the page, in turn, and holds each reply to the one that the server gives with no cache between. */
async function assertUncached(page, requests) {
  for (const request of requests) assert.deepEqual(await page.evaluate(read, request), await read(request), `${request.url} as ${request.accept}`);
}

test("a player's link, opened where the Storyteller was, shows the player's view", async (t) => {
  const fight = await ambush();
  const page = await storyteller(t, fight);
  assert.deepEqual(await page.locator(".card h3").allTextContents(), ["Mara", "Thug", "Lurker"]);
  await page.goto(`${server.url}/table#token=${await fight.token(maraSeat)}`);
  await page.locator(".fight.player").waitFor();
  assert.deepEqual(await page.locator(".card h3").allTextContents(), ["Mara", "Thug"]);
});

test("no viewer gets another's reply from the cache", async (t) => {
  const fight = await ambush();
  const secrets = [server.key, await fight.token(maraSeat), await fight.token({ role: "spectator" }), server.key];
  const page = await open(t, "/table", desk);
  for (const route of ["", "/combatants", "/combatants/thug", "/combatants/mara/actions", "/events", "/damage-log"]) {
    const url = server.url + fight.path + route;
    // A refusal has its own request's id, so it cannot be compared whole.
    const allowed = [];
    for (const secret of secrets) {
      const request = { url, secret, accept: "application/json" };
      if ((await read(request)).status === 200) allowed.push(request);
    }
    assert.ok(allowed.some(({ secret }) => secret !== server.key), `no token may read ${route}`);
    await assertUncached(page, allowed);
  }
});

test("text is never answered with cached JSON, nor JSON with text", async (t) => {
  const fight = await ambush();
  const page = await open(t, "/table", desk);
  for (const route of ["", "/events"]) {
    const url = server.url + fight.path + route;
    await assertUncached(page, ["application/json", "text/plain", "application/json"].map((accept) => ({ url, secret: server.key, accept })));
  }
});
