// A player's side: prompts, what stays unseen, the keyboard, and other people's text.
import assert from "node:assert/strict";
import { test } from "node:test";
import { alley, caughtUp, confirm, maraFirst, maraSeat, press, trackOf, unfold } from "./support/moves.js";
import { assertUsable, stage } from "./support/stage.js";

const { server, storyteller, guest } = stage();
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
  await press(page, "Re-roll 3 dice 1 Willpower");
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
  await host.getByLabel("Willpower now").fill("1");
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
    system: "nwod", name: markup, combatants: [{ id: "mara", name: markup, side: `${markup} and friends`, player: true }, { name: "Ж".repeat(200), side: "Щ".repeat(200) }],
  });
  await fight.act({ type: "start", order: (await fight.read()).combatants.map((c) => c.id) });
  await fight.act({ type: "note", text: markup });
  const page = await guest(t, await fight.token(maraSeat));
  for (const place of ["h1", ".card h3", ".side", ".entry .summary"]) assert.ok((await page.locator(place).first().textContent()).startsWith(markup), place);
  assert.equal(await page.locator("img[src=x]").count(), 0);
  await assertUsable(page);
  const { height } = await page.locator(".card").last().boundingBox();
  assert.ok(height < 120, `a long name makes a card ${height} pixels high`);
  await press(page, "Attack");
  await assertUsable(page);
  const host = await storyteller(t, fight);
  await assertUsable(host);
  await press(host, "Apply damage");
  await assertUsable(host);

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

test("a player's log is not emptied by 50 private events", async (t) => {
  const fight = await server.fight(alley);
  await fight.act({ type: "note", text: "Sirens." });
  for (let n = 0; n < 60; n++) await fight.act({ type: "note", text: "A secret.", private: true });
  const page = await guest(t, await fight.token(maraSeat));
  assert.deepEqual(await page.locator(".entry .summary").allTextContents(), ["Sirens.", "The encounter is set up."]);
});

test("a phone shows a few buttons on a turn in any system, and the rest unfold with why not others", async (t) => {
  for (const { id: system } of (await server.call("GET", "/v1/systems?brief=true")).items) {
    const fight = await server.fight({ system, options: system === "v20" ? { declarations: false } : {}, combatants: [{ stock: "weak_vampire", name: "Mara", player: true }, { stock: "thug" }] });
    await fight.act(maraFirst);
    const page = await guest(t, await fight.token(maraSeat));
    await caughtUp(page, 2);
    const inSight = await page.locator(".actions [data-key^='action:']:visible").count();
    assert.ok(inSight >= 2 && inSight <= 7, `${system} shows ${inSight} actions`);
    const { y, height } = await page.getByRole("button", { name: "End the turn" }).boundingBox();
    assert.ok(y + height <= page.viewportSize().height, `in ${system} the turn's buttons do not fit the screen`);
    await unfold(page, "More actions");
    await unfold(page, "Why is an action");
    await page.locator(".reasons dd").first().waitFor();
    const { items } = await server.call("GET", `${fight.path}/combatants/mara/actions`, undefined, await fight.token(maraSeat));
    assert.equal(await page.locator(".actions [data-key^='action:']:visible").count(), items.filter((action) => action.available).length);
    assert.equal(await page.locator(".reasons dd").count(), items.filter((action) => !action.available).length);
    await assertUsable(page);
  }
});

test("a power is a button with its cost, and using it shows on the card", async (t) => {
  const fight = await server.fight({ system: "v20", options: { declarations: false }, combatants: [{ name: "Mara", player: true, traits: { protean: 2 } }, thug] });
  await fight.act(maraFirst);
  const page = await guest(t, await fight.token(maraSeat));
  await page.getByRole("group", { name: "Powers" }).getByRole("button", { name: /^Feral claws 1 blood/i }).click();
  await page.getByRole("dialog").getByText("Cost: 1 blood.").waitFor();
  await confirm(page);
  await page.locator(".card[data-id=mara]").getByText("Feral claws").waitFor();
  await page.locator(".card[data-id=mara]").getByRole("img", { name: "9 of 10" }).waitFor();
});

test("a player is signalled when it is their move, and sees what is asked and the time left", async (t) => {
  const fight = await server.fight({ ...alley, options: { prompt_seconds: 600 }, combatants: [{ ...mara, control: { ask: ["*"] } }, thug] });
  await fight.act({ type: "start", order: ["thug", "mara"] });
  const page = await guest(t, await fight.token(maraSeat));
  // The device's clock is an hour out, which must not show in the time left.
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await page.evaluate(() => {
    window.signals = [];
    navigator.vibrate = () => window.signals.push("buzz");
    OscillatorNode.prototype.start = () => window.signals.push("chime");
    OscillatorNode.prototype.stop = () => {};
  });
  const signals = () => page.evaluate(() => window.signals.splice(0));
  await page.locator(".banner").getByText("Thug’s turn").tap();
  await caughtUp(page, (await fight.act({ type: "note", text: "Rain." })).seq);
  assert.deepEqual(await signals(), []);

  const { prompts: [prompt] } = await fight.act({ type: "attack", target: "mara" });
  await page.locator(".banner.mine").getByText("Your call, Mara").waitFor();
  await page.locator(".prompt").getByText(prompt.question).waitFor();
  await page.getByRole("timer").getByText(/^9:[45]\d left$/).waitFor();
  assert.deepEqual(await signals(), ["buzz", "chime"]);
  await assertUsable(page);

  await press(page, "Sound");
  await page.locator(".prompt [data-choice]").first().click();
  await page.getByRole("timer").waitFor({ state: "hidden" });
  await fight.act({ type: "end_turn" });
  await page.locator(".banner.mine").getByText("Your turn, Mara").waitFor();
  assert.deepEqual(await signals(), ["buzz"]);
  assert.match(await page.title(), /^● Your turn/);
});

test("the LARP's warning that one cannot leave is in sight on a phone", async (t) => {
  const fight = await server.fight({ system: "larp", combatants: [{ name: "Mara", player: true }, { name: "Thug" }] });
  await fight.act(maraFirst);
  await fight.act({ type: "attack", target: "thug" });
  const page = await guest(t, await fight.token(maraSeat));
  await unfold(page, "More actions");
  await press(page, "Leave the fight");
  await confirm(page);
  const warning = page.locator(".latest").getByText("Mara cannot leave");
  await warning.waitFor();
  await page.waitForFunction((element) => {
    const { x, y, height } = element.getBoundingClientRect();
    return document.elementFromPoint(x + 5, y + height / 2) === element;
  }, await warning.elementHandle());
});

test("a phone still says what was done to its player once the turn has passed", async (t) => {
  const fight = await server.fight(alley);
  await fight.act({ type: "start", order: ["thug", "mara"] });
  const page = await guest(t, await fight.token(maraSeat));
  await fight.act({ type: "attack", target: "mara", dice: { attack: 2 } });
  await fight.act({ type: "end_turn" });
  await page.locator(".latest").getByText(/^Thug attacks Mara.*2 bashing.*It is Mara's turn\.$/).waitFor();
});

test("a sheet opens at its top", async (t) => {
  const fight = await server.fight({ system: "v5", combatants: [{ stock: "terrible_vampire", name: "Mara", player: true }] });
  const page = await guest(t, await fight.token(maraSeat));
  await press(page, "Mara");
  await page.getByRole("dialog").getByText("Flesh of marble").waitFor();
  assert.deepEqual(await page.locator("dialog .body").evaluate((body) => [body.scrollTop, body.scrollHeight > body.clientHeight]), [0, true]);
  await assertUsable(page);
});
