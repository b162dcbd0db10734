// What a person does on the page.

/** @typedef {import("playwright-core").Page} Page */

/** A small fight in which Mara, a player, is up first once it starts. */
export const alley = {
  system: "nwod",
  name: "Alley",
  combatants: [
    { name: "Mara", side: "coterie", player: true, traits: { dexterity: 3, firearms: 2 }, weapons: ["heavy_pistol"] },
    { name: "Thug", side: "gang", pools: { physical: 4 } },
  ],
};
export const maraFirst = { type: "start", order: ["mara", "thug"] };
export const maraSeat = { role: "player", combatants: ["mara"] };

/**
 * @param {Page | import("playwright-core").Locator} scope
 * @param {string} name
 */
export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

/**
 * Confirms the open dialog, and waits for it to be accepted.
 * @param {Page} page
 */
export async function confirm(page, name = "Confirm") {
  await press(page.getByRole("dialog"), name);
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

/**
 * The marks in a combatant's health boxes, as the API writes a track.
 * @param {Page} page
 * @param {string} id
 */
export const trackOf = (page, id) =>
  page.locator(`.card[data-id="${id}"] [data-row="health"] .box`).evaluateAll((boxes) => boxes.map((box) => box.dataset.mark ?? ".").join(""));

/**
 * Waits until the actions on offer are those of a version of the encounter.
 * @param {Page} page
 * @param {number} version
 */
export const caughtUp = (page, version) => page.locator(`.actions[data-version="${version}"]`).waitFor({ state: "attached" });

/**
 * Ticks a chip or a box by its label.
 * @param {Page | import("playwright-core").Locator} scope
 * @param {string} name
 */
export const tick = (scope, name) => scope.getByRole("checkbox", { name, exact: true }).or(scope.getByRole("radio", { name, exact: true })).check();

/**
 * Opens a fold by its heading.
 * @param {Page | import("playwright-core").Locator} scope
 * @param {string} heading
 */
export const unfold = (scope, heading) => scope.locator("details:not([open]) > summary", { hasText: heading }).click();

/**
 * Fills in the Storyteller's form for damage, and leaves it open.
 * @param {Page} page
 */
export async function damageForm(page, amount = "1", name = "Mara") {
  await press(page, "Apply damage");
  await tick(page, name);
  await page.getByLabel("Amount").fill(amount);
}

/**
 * Leaves the open form, and gives up whatever was typed in it.
 * @param {Page} page
 */
export async function closeForm(page) {
  await press(page, "Close");
  const discard = page.getByRole("button", { name: "Discard" });
  if (await discard.isVisible()) await discard.click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}
