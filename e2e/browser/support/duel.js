// A whole fight, played on a Storyteller's page and a player's by one who knows no rules.
import assert from "node:assert/strict";
import { caughtUp, confirm, press, trackOf } from "./moves.js";

/**
 * @param {import("node:test").TestContext} t
 * @param {ReturnType<import("./stage.js").stage>} stage
 * @param {string} system
 * @param {object} device The player's.
 */
export async function playADuel(t, { server, open, storyteller }, system, device) {
  const host = await storyteller(t);
  const fight = await setUp(server, host, system);
  const [hero, villain] = (await fight.read()).combatants;

  await press(host, "Player links");
  await press(host, `Make a link for ${hero.name}`);
  const link = await host.getByRole("textbox", { name: `Link for ${hero.name}` }).inputValue();
  await press(host, "Close");
  const guest = await open(t, link, device);
  await guest.getByText("The fight has not begun").waitFor();

  await press(host, "Start the fight");
  await confirm(host);
  let state = await fight.read();
  const tried = new Set();
  for (let moves = 0; !state.outcome; moves++, state = await fight.read()) {
    assert.ok(moves < 150, "the fight does not end");
    const page = (state.prompts[0]?.combatant ?? state.turn.current) === hero.id ? guest : host;
    await caughtUp(page, state.version);
    await move(page, state, tried);
    await page.locator(`.actions:not([data-version="${state.version}"])`).waitFor({ state: "attached" });
  }

  await press(host, "End the fight");
  await confirm(host, "End without saving");
  const events = await fight.events();
  for (const page of [host, guest]) {
    await page.locator(".banner", { hasText: "Ended" }).getByText(state.outcome.winner ? `Victory for ${state.outcome.winner}` : "Nobody wins").waitFor();
    assert.equal(await trackOf(page, hero.id), state.combatants[0].health.track);
  }
  assert.ok(events.some((event) => event.by === "player" && event.type === "attack"), "the player never attacked");
  assert.equal(await trackOf(host, villain.id), state.combatants[1].health.track);
  assert.equal(await trackOf(guest, villain.id), "", "the player sees an NPC's boxes");

  const attack = events.findLast((event) => event.action.type === "attack" && event.action.state === "done");
  const entry = host.locator(`.entry[data-seq="${attack.seq}"]`);
  assert.equal(await entry.locator(".summary").textContent(), attack.summary);
  const { dice } = await server.call("GET", `/v1/systems/${system}`);
  const labels = attack.rolls.flatMap((roll) => roll.faces).map((face) => dice.faces.find(({ value }) => value === face).label);
  assert.deepEqual(await entry.locator(".roll > .dice .die").allTextContents(), labels);
  const shownTerms = (await entry.locator(".roll .terms").allTextContents()).join();
  for (const term of attack.rolls[0].terms) assert.ok(shownTerms.includes(term.label.replaceAll("_", " ")), `${term.label} is not in ${shownTerms}`);
  return events;
}

/** Makes a fight in the lobby, of the sample cast's first player and first enemy. */
async function setUp(server, page, system) {
  const { name } = await server.call("GET", `/v1/systems/${system}`);
  await page.getByLabel("Game", { exact: true }).selectOption(name);
  await page.locator(`.lobby[data-system=${system}]`).waitFor();
  for (const row of [1, 3]) await page.locator(".cast td:first-child input").nth(row).uncheck();
  // The page has no field for a seed, and the test needs the same dice each time.
  await page.evaluate(() => {
    const send = window.fetch;
    window.fetch = (url, init) => send(url, url === "/v1/encounters" && init.body ? { ...init, body: JSON.stringify({ ...JSON.parse(init.body), seed: "table" }) } : init);
  });
  await press(page, "Set up the fight");
  await page.locator(".connection.live").waitFor();
  return server.existing(new URL(page.url()).hash.replace("#fight=", ""));
}

/** Takes the last answer of a prompt; else declares, uses a power that is no action, attacks or reloads; else ends the turn. */
async function move(page, state, tried) {
  if (state.prompts.length > 0) return page.locator(".prompt [data-choice]").last().click();
  if (state.turn.phase === "declare") return press(page, "Declare Attack");
  const keys = await page.locator(".actions .chief button").filter({ hasNotText: "an action" }).evaluateAll((all) => all.map((button) => button.dataset.key));
  const key = keys.find((k) => k.startsWith("power:") && !tried.has(k)) ?? keys.find((k) => k.startsWith("target:") || k === "action:reload");
  if (!key) return press(page, "End the turn");
  tried.add(key);
  await page.locator(`[data-key="${key}"]`).click();
  await confirm(page);
}
