// Picks the screen from the URL's fragment, which a browser never sends to the server:
// #token=... is that viewer's fight, #fight=ID is one of the key's, and none is the lobby.
import { Client, Problem } from "./api.js";
import { button, fill, h } from "./dom.js";
import { Fight } from "./fight/fight.js";
import { fightScreen } from "./fight/screen.js";
import { messageOf } from "./forms/form.js";
import { lobbyScreen } from "./lobby/screen.js";
import { forgetKey, savedKey, signInScreen } from "./lobby/sign-in.js";
import { masthead } from "./masthead.js";
import { placeNotices } from "./notices.js";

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
    fill(document.body, screen);
    placeNotices();
  }
  document.title = "Affray";
  if (!secret) return put(signInScreen(show));

  put(notice("Connecting…"));
  try {
    const client = new Client(secret, signal);
    const me = await client.get("/v1/me");
    const id = me.encounter ?? fragment.get("fight");
    if (me.character && !me.encounter) return put(await betweenFights(client, me.character, signal));
    if (token && !me.encounter) {
      history.replaceState(null, "", location.pathname);
      return put(signInScreen(show, "That link held an API key, which opens every fight of the account. Sign in here, and make links from a fight."));
    }
    if (!id) return put(await lobbyScreen(client, me, signOut));
    const fight = await Fight.open(client, me, id);
    put(fightScreen(fight));
    await fight.follow(signal);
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

const LOOK_AGAIN_MS = 5000;

/**
 * What a character's link shows while no fight is open to it. It keeps looking for one.
 * @param {Client} client
 * @param {string} character
 * @param {AbortSignal} signal
 */
async function betweenFights(client, character, signal) {
  const { name } = await client.get("/v1/characters/{character}", { params: { character } });
  signal.throwIfAborted();
  const looking = setInterval(() => client.get("/v1/me").then((me) => (me.encounter ? show() : undefined), show), LOOK_AGAIN_MS);
  signal.addEventListener("abort", () => clearInterval(looking));
  return notice(name, "No fight is under way. The next one opens here when it starts.");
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

window.addEventListener("hashchange", show);
show();
