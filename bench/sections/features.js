// Each feature through each interface, on small and large input, sound and faulty.
import { check, draftPlan, fix, timeline } from "turnlint";
import { guard } from "turnlint/fetch";
import { clientCalls, everydayRequests, serverToolTurns, withFaults } from "../inputs/generated.js";
import { medianTimes, printTable, rounded } from "../measure.js";
import { compilePeer } from "../peer.js";

const URL = "https://api.anthropic.com/v1/messages";
const REPLY = JSON.stringify({ id: "msg_1", type: "message", role: "assistant", content: [], stop_reason: "end_turn" });
const GOVERNANCE = {
  zdr: false,
  hipaa: false,
  client_tools: "any",
  continuation: { max_pause_turns: 5, resend_tools: true },
};

const answer = async () => new Response(REPLY, { headers: { "content-type": "application/json" } });

/** @param {import("../measure.js").Setup} setup */
export async function run({ rounds }) {
  const small = everydayRequests(200);
  const workloads = {
    small,
    "small, faulty": small.map(withFaults),
    "2 MB turns": [serverToolTurns(2e6)],
    "2 MB calls": [clientCalls(2e6)],
    "2 MB calls, faulty": [withFaults(clientCalls(2e6))],
  };
  const peer = await compilePeer();
  const plan = JSON.stringify({ ...draftPlan(small[0] ?? ""), governance: GOVERNANCE });
  /** @type {Record<string, Record<string, number>>} */
  const rows = {};
  for (const [name, texts] of Object.entries(workloads)) {
    const [bytes, objects] = [texts.map((text) => Buffer.from(text)), texts.map((text) => JSON.parse(text))];
    const times = await medianTimes(
      {
        "JSON.parse and Ajv": () => texts.map(peer),
        "check, string": () => texts.map((text) => check(text)),
        "check, bytes": () => bytes.map((content) => check(content)),
        "check, object": () => objects.map((object) => check(object)),
        "check, with a plan": () => texts.map((text) => check(text, { plan })),
        "fix, unsafe": () => texts.map((text) => fix(text, { unsafe: true })),
        timeline: () => texts.map(timeline),
        "fetch, unguarded": sending(texts, answer),
        "guard, warn": sending(texts, guard({ fetch: answer, onReport() {} })),
        "guard, repair": sending(texts, guard({ fetch: answer, onReport() {}, mode: "repair", unsafe: true })),
      },
      rounds,
    );
    for (const [work, time] of Object.entries(times))
      rows[work] = { ...rows[work], [name]: rounded(time / texts.length) };
  }
  printTable("Features, in milliseconds for each input", rows);
}

/**
 * @param {string[]} bodies
 * @param {typeof fetch} send
 */
function sending(bodies, send) {
  const headers = { "anthropic-version": "2023-06-01" };
  return async () => {
    for (const body of bodies) await (await send(URL, { method: "POST", headers, body })).text();
  };
}
