// A bad network, for the table page and for a page on another origin.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { alley, caughtUp, confirm, damageForm, maraFirst, maraSeat, press, trackOf } from "./support/moves.js";
import { desk, stage } from "./support/stage.js";

const { server, open, storyteller, guest } = stage();

async function startAlley() {
  const fight = await server.fight(alley);
  await fight.act(maraFirst);
  return fight;
}

/** Lets the next command reach the server and then drops its reply. It gives the Idempotency-Key of each try. */
async function loseAReply(page, fight) {
  const keys = [];
  await page.route(`**${fight.path}/actions`, async (route) => {
    if (keys.push(route.request().headers()["idempotency-key"]) > 1) return route.continue();
    await route.fetch();
    return route.abort();
  });
  return keys;
}

test("a phone that goes offline says so, and catches up", async (t) => {
  const fight = await startAlley();
  const page = await guest(t, await fight.token(maraSeat));
  await page.context().setOffline(true);
  await page.getByText("Connection lost").waitFor();
  await fight.act({ type: "apply_damage", target: "mara", amount: 2 });
  await fight.act({ type: "end_turn" });
  await page.context().setOffline(false);
  await page.getByText("Thug’s turn", { exact: true }).waitFor();
  assert.equal(await page.getByText("Connection lost").count(), 0);
  assert.equal(await trackOf(page, "mara"), "//.....");
  assert.deepEqual(await page.locator(".entry").evaluateAll((all) => all.map((entry) => entry.dataset.seq)), ["4", "3", "2", "1"]);
});

test("the page outlasts a restart of the server, and puts the key in no URL", async (t) => {
  const fight = await startAlley();
  const page = await storyteller(t, fight);
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  await server.stop();
  await page.getByText("Connection lost").waitFor();
  await server.start();
  await caughtUp(page, (await fight.act({ type: "end_turn" })).seq);
  await page.locator(".connection.live").waitFor();
  assert.ok(urls.some((url) => url.endsWith("/stream?after=2")), urls.join());
  assert.ok(!urls.join().includes(server.key));
});

test("a command whose reply is lost acts once", async (t) => {
  const fight = await startAlley();
  const page = await storyteller(t, fight);
  const keys = await loseAReply(page, fight);
  await damageForm(page);
  await confirm(page);
  assert.deepEqual(keys, [keys[0], keys[0]]);
  assert.equal((await fight.read()).combatants[0].health.track, "/......");
});

test("a retry by hand, after the page has given up, still acts once", async (t) => {
  const fight = await startAlley();
  const page = await storyteller(t, fight);
  await page.clock.install();
  await page.route("**/v1/encounters/*/actions", (route) => route.fetch().then(() => route.abort()));
  await damageForm(page);
  await press(page, "Confirm");
  const gaveUp = page.getByText("The server does not answer");
  for (let seconds = 0; !(await gaveUp.isVisible()); seconds++) {
    assert.ok(seconds < 2000, "the page never gives up");
    await page.clock.fastForward(1000);
  }
  await page.unrouteAll();
  await confirm(page);
  assert.equal((await fight.read()).combatants[0].health.track, "/......");
});

test("a silent stream is dropped, and so is that of a tab out of sight; both are resumed", async (t) => {
  const fight = await startAlley();
  const page = await guest(t, await fight.token(maraSeat));
  await page.clock.install();
  await page.reload();
  await page.locator(".connection.live").waitFor();
  await Promise.all([page.waitForResponse("**/stream?after=2"), page.clock.fastForward(36_000)]);

  const setHidden = (value) => page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);
  await Promise.all([page.waitForEvent("requestfailed", (request) => request.url().includes("/stream")), setHidden(true)]);
  await fight.act({ type: "end_turn" });
  // A player who is looking elsewhere still hears of their move, without holding a connection.
  for (let seconds = 0; !(await page.title()).startsWith("Thug’s turn"); seconds++) {
    assert.ok(seconds < 600, "the hidden tab never asks for news");
    await page.clock.fastForward(1000);
  }
  await Promise.all([page.waitForResponse("**/stream?after=3"), setHidden(false)]);
});

test("a form that is left open does not land on a later turn unless it is confirmed again", async (t) => {
  const fight = await startAlley();
  const page = await guest(t, await fight.token(maraSeat));
  await press(page, "Attack");
  await caughtUp(page, (await fight.act({ type: "next_round" })).seq);
  await press(page, "Confirm");
  await page.getByText("The turn has moved on").waitFor();
  assert.equal((await fight.read()).version, 3);
  await confirm(page);
  assert.equal((await fight.events()).at(-1).type, "attack");
});

test("undo does not take back what the Storyteller has not seen", async (t) => {
  const fight = await startAlley();
  const page = await storyteller(t, fight);
  await page.route("**/actions", async (route) => {
    if (route.request().method() === "POST") await fight.act({ type: "end_turn" });
    await route.continue();
  });
  await press(page, "Undo");
  await page.locator(".log").getByRole("alert").getByText("nothing was undone").waitFor();
  assert.equal((await fight.events()).at(-1).type, "end_turn");
});

/** Opens a page on another origin, which serves the example client. */
async function openElsewhere(t) {
  const source = readFileSync(new URL("../../examples/browser/client.js", import.meta.url));
  const elsewhere = createServer((request, response) => {
    const script = request.url === "/client.js";
    response.setHeader("Content-Type", script ? "text/javascript" : "text/html").end(script ? source : "<title>A virtual tabletop</title>");
  }).listen(0, "127.0.0.1");
  await once(elsewhere, "listening");
  t.after(() => elsewhere.close());
  return open(t, `http://127.0.0.1:${elsewhere.address().port}/`, desk);
}

test("examples/browser/client.js calls the API and the stream from a second origin", async (t) => {
  const fight = await startAlley();
  const page = await openElsewhere(t);
  await page.evaluate(async (seat) => {
    const { act, follow } = await import("/client.js");
    window.seen = [];
    window.act = (command) => act(seat, command).catch((error) => error.code);
    follow(seat, 2, (event) => window.seen.push(event));
  }, { server: server.url, encounter: fight.id, token: await fight.token(maraSeat) });
  const act = (command) => page.evaluate((body) => window.act(body), command);

  // Before any route is set, since Playwright then answers preflights in the server's place.
  const attack = await act({ type: "attack", target: "thug", if_turn: 1 });
  assert.equal(attack.seq, 3);
  assert.equal(await act({ type: "attack", target: "thug" }), "no_action_left");

  const keys = await loseAReply(page, fight);
  assert.equal((await act({ type: "note", text: "Once." })).seq, 4);
  assert.deepEqual(keys, [keys[0], keys[0]]);

  await server.stop();
  await server.start();
  await fight.act({ type: "end_turn" });
  await page.waitForFunction(() => window.seen.at(-1)?.type === "end_turn");
  const seen = await page.evaluate(() => window.seen);
  assert.deepEqual(seen.map((event) => event.seq), [3, 4, 5]);
  assert.deepEqual(seen[0], attack);
});

test("examples/browser/client.js can try a failed command again, and names a refusal that is not JSON", async (t) => {
  const fight = await startAlley();
  const seat = { server: server.url, encounter: fight.id, token: await fight.token(maraSeat) };
  const page = await openElsewhere(t);
  const note = (key) => page.evaluate(async ([where, again]) => {
    const { act } = await import("/client.js");
    return act(where, { type: "note", text: "Once." }, again).catch((error) => ({ ...error, message: error.message }));
  }, [seat, key]);

  await page.route("**/actions", (route) => route.fetch().then(() => route.abort()));
  const failure = await note();
  assert.equal(failure.code, "no_reply");
  await page.unrouteAll();
  assert.equal((await note(failure.key)).seq, 3);
  assert.equal((await note()).seq, 4);

  await page.route("**/actions", (route) => route.fulfill({ status: 413, body: "A proxy's error page" }));
  assert.equal((await note()).message, "The server answered 413.");
});
