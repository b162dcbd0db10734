// A write whose outcome the page does not know: it acts once, a second one still acts, and a failure is always told.
import assert from "node:assert/strict";
import { test } from "node:test";
import { alley, caughtUp, closeForm, confirm, damageForm, maraFirst, maraSeat, press } from "./support/moves.js";
import { assertUsable, stage } from "./support/stage.js";

const { server, storyteller, guest } = stage();

const noReply = "The server does not answer";

/** A started fight on the Storyteller's page, whose clock the test can move. */
async function atTheTable(t) {
  const fight = await server.fight(alley);
  await fight.act(maraFirst);
  const page = await storyteller(t, fight);
  page.setDefaultTimeout(15_000);
  await page.clock.install();
  return { fight, page };
}

const trackOf = async (fight) => (await fight.read()).combatants[0].health.track;

/** Hands each write to a function in place of the network. Reads and the stream go on as ever. */
const onWrites = (page, handle) =>
  page.route("**/v1/**", (route) => (route.request().method() === "GET" || route.request().url().endsWith("/preview") ? route.continue() : handle(route)));

const loseReplies = (page) => onWrites(page, (route) => route.fetch().then(() => route.abort()));

/** Holds writes back until the function that it returns is called. */
async function holdWrites(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await onWrites(page, (route) => released.then(() => route.continue()));
  return release;
}

/** Moves the clock until the page stops trying and says so. */
async function letItGiveUp(page) {
  for (let seconds = 0; !(await page.getByText(noReply).isVisible()); seconds++) {
    assert.ok(seconds < 300, "the page never says that there was no reply");
    await page.clock.fastForward(1000);
  }
}

/** Lets any retry that is still waiting go out and be answered. */
async function letRetriesOut(page) {
  for (let waits = 0; waits < 3; waits++) {
    await page.clock.fastForward(10_000);
    await page.evaluate(() => fetch("/table/casts.json").then((response) => response.text()));
  }
}

/** Presses a form's button, and waits for its first try to fail. */
const sendInVain = (page, name = "Confirm") =>
  Promise.all([page.waitForEvent("requestfailed", (request) => request.method() !== "GET"), press(page, name)]);

for (const [amount, track] of [["1", "/......"], ["2", "//....."]]) {
  test(`damage of 1 from a form that is closed offline, then tried again as ${amount}, is dealt once`, async (t) => {
    const { fight, page } = await atTheTable(t);
    await page.context().setOffline(true);
    await damageForm(page);
    await sendInVain(page);
    await closeForm(page);
    await damageForm(page, amount);
    await page.context().setOffline(false);
    await confirm(page);
    await letRetriesOut(page);
    assert.equal(await trackOf(fight), track);
    assert.equal(await page.getByText(noReply).count(), 0);
  });
}

test("a command that arrived unseen is not done again from a new form, and the page says so", async (t) => {
  const { fight, page } = await atTheTable(t);
  await loseReplies(page);
  await page.route("**/stream?*", (route) => route.abort());
  await page.evaluate(() => window.dispatchEvent(new Event("offline")));
  await page.getByText("Connection lost").waitFor();
  await damageForm(page);
  await sendInVain(page);
  await closeForm(page);
  await damageForm(page);
  await page.unrouteAll({ behavior: "wait" });
  await confirm(page);
  assert.equal(await trackOf(fight), "/......");
  await page.getByText("not done twice").waitFor();
});

test("a form that is changed after a lost reply asks before it acts a second time", async (t) => {
  const { fight, page } = await atTheTable(t);
  await loseReplies(page);
  await damageForm(page);
  await press(page, "Confirm");
  await letItGiveUp(page);
  await page.unrouteAll();
  await page.getByLabel("Amount").first().fill("2");
  await Promise.all([page.waitForResponse("**/actions"), press(page, "Confirm")]);
  assert.equal(await trackOf(fight), "/......");
  await page.getByRole("dialog").getByText("An earlier try did go through").waitFor();
  await confirm(page);
  assert.equal(await trackOf(fight), "///....");
});

test("a command that failed with a 500 after it was stored is not done again", async (t) => {
  const { fight, page } = await atTheTable(t);
  await onWrites(page, (route) => route.fetch().then(() => route.fulfill({ status: 500, body: "A proxy's error page" })));
  await damageForm(page);
  await press(page, "Confirm");
  await page.getByText("The server answered 500").waitFor();
  await page.unrouteAll();
  await confirm(page);
  assert.equal(await trackOf(fight), "/......");
});

// Each opens a form and fills it in. `between` makes the same write possible again.
const repeatable = {
  "a command": { open: damageForm, submit: "Confirm" },
  "a new combatant": {
    async open(page) {
      await press(page, "Add a combatant");
      await page.getByLabel("Name", { exact: true }).first().fill("Guard");
    },
    submit: "Add to the fight",
  },
  "a change to a sheet": {
    async open(page) {
      await press(page, "Thug");
      await page.getByLabel("Hide from the players").check();
    },
    submit: "Save",
    between: { type: "undo" },
  },
  "a removal": { open: (page) => press(page, "Thug"), submit: "Remove from the fight", between: { type: "undo" } },
};

for (const [what, { open, submit, between }] of Object.entries(repeatable)) {
  test(`${what} that the page has shown, though its reply was lost, can be made again`, async (t) => {
    const { fight, page } = await atTheTable(t);
    await loseReplies(page);
    await open(page);
    await press(page, submit);
    await letItGiveUp(page);
    await closeForm(page);
    await page.unrouteAll();
    if (between) await fight.act(between);
    const { version } = await fight.read();
    await caughtUp(page, version);
    await open(page);
    await confirm(page, submit);
    assert.equal((await fight.read()).version, version + 1);
  });
}

test("a refusal that comes after its form was closed is shown, over any other form, until it is dismissed", async (t) => {
  const fight = await server.fight(alley);
  await fight.act(maraFirst);
  const page = await guest(t, await fight.token(maraSeat));
  const release = await holdWrites(page);
  await press(page, "Attack");
  await press(page, "Confirm");
  await closeForm(page);
  await fight.act({ type: "next_round" });
  await press(page, "Mara");
  release();
  const told = /^Mara: Attack.*The turn has moved on since this was opened, so nothing was done\.$/;
  await page.getByRole("dialog").getByRole("alert").getByText(told).waitFor();
  await assertUsable(page);
  await closeForm(page);
  await page.getByRole("alert").getByText(told).waitFor();
  await assertUsable(page);
  await press(page, "Dismiss");
  assert.equal(await page.getByText(told).count(), 0);
});

test("closing a form that has had no reply says that its outcome is unknown", async (t) => {
  const { page } = await atTheTable(t);
  await page.context().setOffline(true);
  await damageForm(page);
  await sendInVain(page);
  await closeForm(page);
  await page.getByRole("alert").getByText(/^Apply damage.*may or may not have been done/).waitFor();
});

test("an answer that is refused after its prompt has gone is told of", async (t) => {
  const fight = await server.fight({ ...alley, combatants: [{ ...alley.combatants[0], control: { dice: "manual" } }, alley.combatants[1]] });
  await fight.act(maraFirst);
  const { prompts: [prompt] } = await fight.act({ type: "attack", target: "thug" });
  const page = await guest(t, await fight.token(maraSeat));
  const release = await holdWrites(page);
  await press(page, "Roll for me");
  await fight.act({ type: "answer", prompt: prompt.id, successes: 0 });
  await page.locator(".prompt").waitFor({ state: "hidden" });
  const refused = page.waitForResponse((response) => !response.ok());
  release();
  await page.getByRole("alert").getByText((await (await refused).json()).detail).waitFor();
});

test("leaving a fight stops the tries of its command, and says so", async (t) => {
  const { fight, page } = await atTheTable(t);
  await onWrites(page, (route) => route.abort());
  await caughtUp(page, 2);
  await sendInVain(page, "End the turn");
  await page.getByRole("link", { name: "All fights" }).click();
  await page.locator(".lobby").waitFor();
  await page.unrouteAll();
  await letRetriesOut(page);
  assert.equal((await fight.read()).version, 2);
  await page.getByRole("alert").getByText(noReply).waitFor();
});

test("a fight whose form was left for another system's is not set up later", async (t) => {
  const page = await storyteller(t);
  await page.clock.install();
  const count = async () => (await server.call("GET", "/v1/encounters?limit=100")).items.length;
  const before = await count();
  await onWrites(page, (route) => route.abort());
  await sendInVain(page, "Set up the fight");
  await page.getByLabel("Game", { exact: true }).selectOption({ index: 1 });
  await page.locator(".lobby[data-system=cofd]").waitFor();
  await page.unrouteAll();
  await letRetriesOut(page);
  assert.equal(await count(), before);
  await page.getByRole("alert").getByText(noReply).waitFor();
});

test("an import takes no second file until it is done, and reports even if its form has gone", async (t) => {
  const page = await storyteller(t);
  const release = await holdWrites(page);
  await press(page, "Import characters");
  const picker = page.getByLabel("Files");
  await picker.setInputFiles({ name: "gang.csv", mimeType: "text/csv", buffer: Buffer.from("name,strength\nBruno,3\n") });
  await press(page, "Import");
  assert.ok(await picker.isDisabled());
  await closeForm(page);
  release();
  await page.getByRole("alert").getByText("gang.csv. 1 added, 0 updated: Bruno.").waitFor();
});

test("the browser asks before a reload cuts a write short", async (t) => {
  const { page } = await atTheTable(t);
  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  await damageForm(page);
  await confirm(page);
  await page.reload();
  assert.deepEqual(asked, []);
  await holdWrites(page);
  await damageForm(page);
  await press(page, "Confirm");
  await page.reload();
  assert.deepEqual(asked, ["beforeunload"]);
});
