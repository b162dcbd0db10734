// A player's side: prompts, what stays unseen, the keyboard, and other people's text.
import assert from "node:assert/strict";
import { test } from "node:test";
import { alley, caughtUp, confirm, maraFirst, maraSeat, press, trackOf } from "./support/moves.js";
import { assertUsable, stage } from "./support/stage.js";

const { server, open, storyteller, guest } = stage();
const [mara, thug] = alley.combatants;

test("a player picks the dice to re-roll, and cannot pick a Hunger die", async (t) => {
  const vampire = { name: "Mara", player: true, traits: { strength: 4, brawl: 3 }, resources: { hunger: 2 }, control: { ask: ["reroll"] } };
  const fight = await server.fight({ system: "v5", combatants: [vampire, thug] });
  await fight.act(maraFirst);
  const page = await guest(t, await fight.token(maraSeat));
  await press(page, "Attack");
  await confirm(page);
  await page.getByText("Your call, Mara").waitFor();
  const [{ faces }] = (await fight.read()).prompts;
  const dice = page.locator(".prompt").getByRole("checkbox");
  assert.deepEqual((await page.locator(".prompt .die").allTextContents()).map(Number), faces);
  const locked = () => dice.evaluateAll((all) => all.flatMap((die, i) => (die.disabled ? i : [])));
  assert.deepEqual(await locked(), [5, 6]);
  assert.equal(await page.locator(".prompt .die.hunger").count(), 2);

  await dice.nth(0).tap();
  // An event that comes in meanwhile leaves the pick alone.
  await fight.act({ type: "note", text: "Sirens." });
  await page.locator(".entry", { hasText: "Sirens." }).waitFor();
  await dice.nth(2).tap();
  await dice.nth(4).tap();
  assert.deepEqual(await locked(), [1, 3, 5, 6]);
  await assertUsable(page);
  await press(page, "Re-roll 3 dice");
  await page.getByText("before the re-roll").waitFor();
  assert.deepEqual((await fight.events()).at(-1).command.positions, [0, 2, 4]);
});

test("a choice that is the Storyteller's is not offered to the player", async (t) => {
  const vampire = { name: "Mara", player: true, health: { damage: { superficial: 5 } }, control: { ask: ["injury"] } };
  const fight = await server.fight({ system: "v5", combatants: [vampire, thug] });
  await fight.act({ type: "apply_damage", target: "mara", amount: 1, dice: { crippling: { total: 9 } } });
  const page = await guest(t, await fight.token(maraSeat));
  await page.locator(".prompt").getByText("This choice is the Storyteller's.").waitFor();
  assert.equal(await page.locator(".prompt button").count(), 0);
  await press(await storyteller(t, fight), "Blinded");
  await page.locator(".card[data-id=mara]").getByText("Blinded").waitFor();
});

test("a player types in real dice, and is told when they are wrong", async (t) => {
  const fight = await server.fight({ ...alley, combatants: [{ ...mara, traits: { ...mara.traits, strength: 3 }, control: { dice: "manual" } }, thug] });
  await fight.act(maraFirst);
  await fight.act({ type: "attack", target: "thug" });
  const page = await guest(t, await fight.token(maraSeat));
  for (const [typed, told] of [["", "Type what the dice show"], ["8 x", "“x” is not a face"], ["8 9", "faces"]]) {
    await page.getByLabel("Faces").fill(typed);
    await press(page, "Enter the roll");
    await page.getByRole("alert").getByText(told).waitFor();
  }
  await assertUsable(page);
  await page.getByLabel("Faces").fill("8, 9, 1 2 3 4 5 6");
  await press(page, "Enter the roll");
  await page.locator(".roll", { hasText: "real dice" }).getByText("2 successes").waitFor();
  assert.equal((await fight.read()).combatants[1].health.track, "XX.....");
});

test("a player's page follows what they may see, and a spectator's has no buttons", async (t) => {
  const fight = await server.fight({ ...alley, options: { npc_detail: "full" }, combatants: [mara, thug, { name: "Sniper", side: "gang", hidden: true }] });
  await fight.act({ type: "start", order: ["mara", "thug", "sniper"] });
  const page = await guest(t, await fight.token(maraSeat));
  const spectator = await guest(t, await fight.token({ role: "spectator" }));
  assert.equal(await trackOf(page, "thug"), ".......");
  assert.doesNotMatch(await page.content(), /sniper/i);
  assert.equal(await spectator.locator(".play").count(), 0);
  await press(page, "Attack");
  await page.getByText("Exact odds").waitFor();
  await press(page, "Close");

  await server.call("PATCH", fight.path, { options: { npc_detail: "rough" } });
  await page.locator(".card[data-id=thug]").getByText("Unhurt").waitFor();
  assert.equal(await trackOf(page, "thug"), "");

  const host = await storyteller(t, fight);
  await press(host, "Sniper");
  await assertUsable(host);
  await host.getByLabel("Hide from the players").uncheck();
  await host.getByLabel("Set willpower").fill("1");
  await confirm(host, "Save");
  await spectator.getByRole("heading", { name: "Sniper" }).waitFor();
  await host.locator(".card[data-id=sniper]").getByRole("img", { name: "1 of 4" }).waitFor();
  await press(host, "Undo");
  await spectator.getByRole("heading", { name: "Sniper" }).waitFor({ state: "detached" });
});

test("folding the events gives each viewer what a fresh read does", async (t) => {
  const fight = await server.fight({ ...alley, options: { npc_detail: "full" } });
  const token = await fight.token(maraSeat);
  const snapshots = [await fight.read(), await fight.read(token)];
  await fight.act(maraFirst);
  await fight.act({ type: "attack", target: "thug", dice: { attack: 3 }, end_turn: true });
  await server.call("POST", `${fight.path}/combatants`, { name: "Dog" });
  await server.call("PATCH", fight.path, { name: "Yard", options: { npc_detail: "rough" } });
  await server.call("DELETE", `${fight.path}/combatants/dog`);
  const page = await guest(t, token);
  for (const [i, secret] of [server.key, token].entries()) {
    const folded = await page.evaluate(async ([snapshot, events]) => events.reduce((await import("/table/js/fold.js")).fold, snapshot),
      [snapshots[i], (await fight.events(secret)).slice(1)]);
    assert.deepEqual(folded, await fight.read(secret));
  }
});

test("a turn is played by keyboard alone, and live events do not move the focus", async (t) => {
  const fight = await server.fight(alley);
  await fight.act(maraFirst);
  const page = await guest(t, await fight.token(maraSeat));
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  async function tabTo(label) {
    for (let presses = 0; (await focused()) !== label; presses++) {
      assert.ok(presses < 25, `Tab does not reach ${label}`);
      await page.keyboard.press("Tab");
    }
  }
  await caughtUp(page, 2);
  await tabTo("Attack");
  await caughtUp(page, (await fight.act({ type: "note", text: "Rain." })).seq);
  assert.equal(await focused(), "Attack");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal(await focused(), "Attack");

  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await caughtUp(page, 4);
  await tabTo("End the turn");
  await page.keyboard.press("Enter");
  await page.getByText("Thug’s turn", { exact: true }).waitFor();
  assert.deepEqual((await fight.events()).slice(3).map((event) => event.type), ["attack", "end_turn"]);
});

test("names and notes stay text, however long, and the policy allows no markup", async (t) => {
  const markup = `<img src=x onerror="document.title='x'"><b>&amp;`;
  const fight = await server.fight({
    system: "nwod", name: markup, combatants: [{ id: "mara", name: markup, side: markup, player: true }, { name: "Ж".repeat(200), side: "Щ".repeat(200) }],
  });
  await fight.act({ type: "start", order: (await fight.read()).combatants.map((c) => c.id) });
  await fight.act({ type: "note", text: markup });
  const page = await guest(t, await fight.token(maraSeat));
  for (const place of ["h1", ".card h3", ".side", ".entry .summary"]) assert.ok((await page.locator(place).first().textContent()).startsWith(markup), place);
  assert.equal(await page.locator("img[src=x]").count(), 0);
  await assertUsable(page);
  await press(page, "Attack");
  await assertUsable(page);

  // The refusal is logged as an error, which here is the point.
  page.removeAllListeners("console");
  await assert.rejects(page.evaluate((text) => document.createRange().createContextualFragment(text), markup), /TrustedHTML/);
});

test("a long log is read back a page at a time", async (t) => {
  const fight = await server.fight(alley);
  for (let n = 1; n <= 60; n++) await fight.act({ type: "note", text: `Note ${n}` });
  const token = await fight.token(maraSeat);
  const page = await guest(t, token);
  assert.equal(await page.locator(".entry").count(), 50);
  await press(page, "Show earlier events");
  await page.getByText("Show earlier events").waitFor({ state: "hidden" });
  assert.deepEqual(await page.locator(".entry .summary").allTextContents(), (await fight.events(token)).map((event) => event.summary).reverse());
});

test("a character's link waits between fights, and opens the next when it starts", async (t) => {
  const { id } = await server.call("POST", "/v1/characters", { system: alley.system, ...mara });
  const { token } = await server.call("POST", `/v1/characters/${id}/tokens`, {});
  const fight = await server.fight({ ...alley, combatants: [{ character: id }, thug] });
  const page = await open(t, `/table#token=${token}`);
  await page.getByText("No fight is under way.").waitFor();
  await assertUsable(page);
  await fight.act(maraFirst);
  await press(page, "Attack");
});
