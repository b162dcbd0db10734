// Picks the screen from the URL's fragment, which a browser never sends to the server:
// #token=... is that viewer's fight, #fight=ID is one of the key's, and any other is one of the account's screens.
import { Client, Problem } from "./api.js";
import { button, fill, h, rememberFocus } from "./dom.js";
import { Fight } from "./fight/fight.js";
import { fightScreen } from "./fight/screen.js";
import { leaveDialogs } from "./forms/dialog.js";
import { messageOf } from "./forms/faults.js";
import { offerInstall } from "./install.js";
import { accountScreen } from "./lobby/frame.js";
import { fightsScreen } from "./lobby/screen.js";
import { forgetKey, savedKey, signInScreen } from "./lobby/sign-in.js";
import { masthead } from "./masthead.js";
import { placeNotices } from "./notices.js";
import { homeScreen } from "./roster/home.js";
import { rosterScreen } from "./roster/screen.js";
import { rulesScreen } from "./supplements/screen.js";

const accountScreens = { fights: fightsScreen, roster: rosterScreen, rules: rulesScreen };

let current = new AbortController();

async function show() {
  current.abort();
  const { signal } = (current = new AbortController());
  const fragment = new URLSearchParams(location.hash.slice(1));
  const token = fragment.get("token");
  const secret = token ?? savedKey();
  /** @param {...Child} screen */
  function put(...screen) {
    if (signal.aborted) return;
    // Closing a dialog, unlike removing it, tells its form to stop what it is doing.
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    fill(document.body, screen);
    placeNotices();
  }
  document.title = "Affray";
  if (!secret) return put(signInScreen(show));

  // Picking a game draws the screen anew, which must not lose the keyboard's place.
  const refocus = document.activeElement?.matches("[data-key=game]") ? rememberFocus() : null;
  put(notice("Connecting…"));
  try {
    const client = new Client(secret, signal);
    const me = await client.get("/v1/me");
    const id = me.encounter ?? fragment.get("fight");
    // The page works as well without it, so its failure is not worth a message.
    if (me.character) offerInstall(me.character).catch(() => {});
    if (me.character && !me.encounter) {
      const read = () => client.get("/v1/characters/{character}", { params: { character: me.character } });
      const character = await read();
      keepLooking(signal, () => soon, async () => (await client.get("/v1/me")).encounter !== null || (await read()).version !== character.version);
      return put(await homeScreen(client, character));
    }
    if (token && !me.encounter) {
      history.replaceState(null, "", location.pathname);
      return put(signInScreen(show, "That link held an API key, which opens every fight of the account. Sign in here, and make links from a fight."));
    }
    if (!id) {
      put(await accountScreen(client, me, fragment, accountScreens, signOut));
      return refocus?.();
    }
    const fight = await Fight.open(client, me, id);
    put(fightScreen(fight, show));
    if (!me.character) return await fight.follow(signal);
    keepLooking(signal, () => (fight.encounter.status === "active" ? later : soon), async () => ![null, id].includes((await client.get("/v1/me")).encounter));
    // A fight can close to a character, whose link then still opens their sheet.
    await fight.follow(signal).catch((error) => (error.status === 404 ? show() : Promise.reject(error)));
  } catch (error) {
    const status = error instanceof Problem ? error.status : 0;
    if (status === 401 && !token) {
      forgetKey();
      put(signInScreen(show, messageOf(error)));
    } else if (status === 401 || (status === 404 && token)) {
      put(notice("This link does not open a fight", "It was revoked or cut short, or the fight was deleted. Ask the Storyteller for a new one."));
    } else {
      put(notice("The table cannot be shown", messageOf(error), h("div", { class: "row" }, button("Try again", show), !token && h("a", { href: "#" }, "All fights"))));
    }
  }
}

/** How long a character's link waits to look again, in milliseconds. A fight that is on seldom gives way to another. */
const [soon, later] = [5000, 30_000];

/**
 * A character's link follows the chronicle: it asks now and then whether there is something else to show.
 * @param {AbortSignal} signal
 * @param {() => number} wait
 * @param {() => Promise<boolean>} outdated
 */
async function keepLooking(signal, wait, outdated) {
  while (!signal.aborted) {
    await new Promise((resolve) => setTimeout(resolve, wait()));
    // With the network away, what is on the screen stays.
    if (!signal.aborted && await outdated().catch((error) => !error.passing) && !signal.aborted) show();
  }
}

function signOut() {
  forgetKey();
  show();
}

/**
 * @param {string} heading
 * @param {string} [text]
 * @param {Child} [actions]
 */
function notice(heading, text, actions) {
  return [masthead(), h("main", { class: "alone" }, h("h1", {}, heading), text && h("p", { role: "alert" }, text), actions)];
}

// The browser's Back would throw away an open form, so that gets to ask first.
window.addEventListener("hashchange", ({ oldURL }) => (leaveDialogs() ? show() : history.pushState(null, "", oldURL)));
show();
