// Plays a V5 fight through a client whose every type is generated. With a server running:
//   npm ci && npm run generate && AFFRAY_API_KEY=... npm start
import { EventSourceParserStream } from "eventsource-parser/stream";
import createClient from "openapi-fetch";
import type { components, paths } from "./generated/api.js";

type Schemas = components["schemas"];

const api = createClient<paths>({
  baseUrl: process.env.AFFRAY_URL ?? "http://127.0.0.1:8080",
  headers: { Authorization: `Bearer ${process.env.AFFRAY_API_KEY}` },
});

function must<T>({ data, error }: { data?: T; error?: Schemas["Problem"] }): T {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

const fight = must(await api.POST("/v1/encounters", {
  body: {
    system: "v5",
    seed: 1,
    combatants: [
      { name: "Mara", player: true, weapons: ["knife"], traits: { dexterity: 4, melee: 3, stamina: 3 } },
      { name: "Thug", pools: { physical: 4 } },
    ],
  },
}));
const path = { id: fight.id };

// An event fits the stream's frames and the replies to commands alike.
const act = (body: Schemas["V5Action"]) =>
  api.POST("/v1/encounters/{id}/actions", { params: { path, header: { "Idempotency-Key": crypto.randomUUID() } }, body });

must(await api.PATCH("/v1/encounters/{id}/combatants/{cid}", { params: { path: { ...path, cid: "mara" } }, body: { resources: { hunger: 2 } } }));

const early = await act({ type: "attack", actor: "mara", target: "thug" });
if (early.error?.code !== "not_started") throw new Error("An attack before the start was not refused.");

let event = must(await act({ type: "start" }));
while (event.outcome === null && event.turn.current !== null) {
  const { items } = must(await api.GET("/v1/encounters/{id}/combatants/{cid}/actions", {
    params: { path: { ...path, cid: event.turn.current }, query: { available: true } },
  }));
  const target = items.find((action) => action.type === "attack")?.params.find((param) => param.name === "target")?.choices[0]?.value;
  event = must(await act(typeof target === "string" ? { type: "attack", target, end_turn: true } : { type: "end_turn" }));
}
must(await act({ type: "end" }));

// The whole log again, as a spectator's stream has it.
const stream = must(await api.GET("/v1/encounters/{id}/stream", { params: { path, query: { as: "spectator" } }, parseAs: "stream" }));
for await (const frame of stream?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()) ?? []) {
  const seen: Schemas["StreamFrame"]["data"] = JSON.parse(frame.data);
  console.log(seen.summary);
  if (seen.type === "end") break;
}

for (const c of must(await api.GET("/v1/encounters/{id}", { params: { path, query: { as: "mara" } } })).combatants) {
  console.log(c.detail === "full" ? `${c.name}: ${c.status}, Hunger ${c.resources.hunger}` : `${c.name}: ${c.status}, ${c.health.level}`);
}
console.log(`Winner: ${event.outcome?.winner}`);
