import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check } from "turnlint";
import { guard } from "turnlint/fetch";
import { FAULT_CODE, faulty, sound } from "./support.js";

const MESSAGES = "https://gateway.example.com/anthropic/v1/messages";
const HEADERS = { "anthropic-version": "2023-06-01", "x-api-key": "plain-secret-key" };
const plan = JSON.parse(readFileSync(new URL("../../examples/plans/web-search-tool.json", import.meta.url), "utf8"));
const zdrPlan = { ...plan, governance: { ...plan.governance, zdr: true, retention_accepted: ["publishers"] } };

const reply = (content, stop_reason = "end_turn") => ({
  id: "msg_1",
  type: "message",
  role: "assistant",
  content,
  stop_reason,
});
const post = (body, more) => ({ method: "POST", headers: HEADERS, body: JSON.stringify(body), ...more });

/** A guard in front of a stand-in for the network. */
function guarded(options = {}, answer = () => Response.json(reply([{ type: "text", text: "Hi" }]))) {
  const [sent, reports] = [[], []];
  const send = async (input, init) => {
    sent.push({ input, init, body: await new Request(input, { ...init, duplex: "half" }).text() });
    return answer(init);
  };
  const fetch = guard({ fetch: send, onReport: (report) => reports.push(report), ...options });
  return { fetch, sent, reports, said: () => reports.map(({ kind, code }) => `${kind} ${code}`) };
}

test("warn reports each issue once, and sends the request as it was", async () => {
  const { fetch, sent, said } = guarded();
  const init = post(faulty());
  for (let round = 0; round < 3; round++) await (await fetch(MESSAGES, init)).json();
  assert.deepEqual(said(), [`issue ${FAULT_CODE}`]);
  assert.deepEqual(
    sent.map((request) => request.init === init),
    [true, true, true],
  );
});

test("it knows a request by its path, in whatever form it comes", async () => {
  const { model, ...body } = faulty();
  const calls = [
    [new Request(`${MESSAGES}?beta=true`, post(faulty()))],
    [new URL(MESSAGES), post(null, { body: new TextEncoder().encode(JSON.stringify(faulty())) })],
    [MESSAGES, post(null, { body: new Response(JSON.stringify(faulty())).body })],
    [`https://example.com/model/anthropic.${model}/invoke`, post({ ...body, anthropic_version: "bedrock-2023-05-31" })],
    [
      `https://example.com/v1/publishers/anthropic/models/${model}:streamRawPredict`,
      post({ ...body, anthropic_version: "vertex-2023-10-16" }),
    ],
  ];
  for (const call of calls) {
    const { fetch, sent, said } = guarded();
    await fetch(...call);
    assert.ok(said().includes(`issue ${FAULT_CODE}`), String(call[0]));
    assert.deepEqual(JSON.parse(sent[0].body).messages, faulty().messages);
  }
});

test("other requests and their responses are untouched", async () => {
  const response = new Response("ok");
  const { fetch, reports } = guarded({ mode: "block" }, () => response);
  assert.equal(await fetch("https://example.com/v1/models", { headers: HEADERS }), response);
  assert.equal(await fetch("https://example.com/chat/messages", { method: "POST", body: "{" }), response);
  assert.deepEqual(reports, []);
});

test("it judges betas by the real headers", async () => {
  const body = {
    ...sound,
    mcp_servers: [{ type: "url", name: "a", url: "https://example.com/mcp" }],
    tools: [{ type: "mcp_toolset", mcp_server_name: "a" }],
  };
  const { fetch } = guarded({ mode: "block" });
  assert.match((await (await fetch(MESSAGES, post(body))).json()).error.message, /\[beta-missing\]/);
  const headers = { ...HEADERS, "anthropic-beta": "mcp-client-2025-11-20" };
  assert.equal((await fetch(MESSAGES, post(body, { headers }))).status, 200);
});

test("repair changes the history alone, and makes unsafe fixes on request", async () => {
  const body = { ...faulty(), tools: [{ type: "web_search_20250305", name: "search" }] };
  const careful = guarded({ mode: "repair" });
  await careful.fetch(MESSAGES, post(body));
  assert.deepEqual(JSON.parse(careful.sent[0].body), body);

  const { fetch, sent, said } = guarded({ mode: "repair", unsafe: true });
  await fetch(MESSAGES, post(body));
  assert.deepEqual(JSON.parse(sent[0].body).tools, body.tools);
  assert.doesNotMatch(sent[0].body, /srvtoolu_/);
  assert.ok(said().includes(`repaired ${FAULT_CODE}`) && said().includes("issue tool-name-wrong"), said().join());
});

test("a response is held against the request that follows it", async () => {
  const thinking = { type: "thinking", thinking: "The tide is at seven.", signature: "c2lnbmF0dXJl" };
  const content = [thinking, { type: "tool_use", id: "toolu_1", name: "get_tide", input: {} }];
  const { fetch, said } = guarded({}, () => Response.json(reply(content, "tool_use")));
  const first = {
    ...sound,
    thinking: { type: "adaptive" },
    tools: [{ name: "get_tide", input_schema: { type: "object" } }],
  };
  await (await fetch(MESSAGES, post(first))).json();
  const edited = { role: "assistant", content: [{ ...thinking, thinking: "Shortened." }, content[1]] };
  const answered = { role: "user", content: [{ type: "tool_result", tool_use_id: "toolu_1", content: "07:15" }] };
  await fetch(MESSAGES, post({ ...first, messages: [...first.messages, edited, answered] }));
  assert.deepEqual(said(), ["issue thinking-modified"]);
});

test("a live 400 is explained against its request", async () => {
  const message =
    "messages.1: `web_search` tool use with id `srvtoolu_01` was found without a corresponding `web_search_tool_result` block";
  const refusal = { type: "error", error: { type: "invalid_request_error", message } };
  const { fetch, said } = guarded({}, () => Response.json(refusal, { status: 400 }));
  assert.deepEqual(await (await fetch(MESSAGES, post(faulty()))).json(), refusal);
  assert.deepEqual(said(), [`issue ${FAULT_CODE}`, `refused ${FAULT_CODE}`]);
});

test("reports hold no message text", async () => {
  const { fetch, reports } = guarded();
  await fetch(
    MESSAGES,
    post({ ...sound, messages: [{ role: "private words", content: [{ type: "private words" }] }] }),
  );
  assert.notEqual(reports.length, 0);
  assert.doesNotMatch(JSON.stringify(reports), /private/);
});

test("a stream passes through unbuffered, and cancelling it reaches the source", async () => {
  let source;
  const cancels = [];
  const body = new ReadableStream({ start: (controller) => (source = controller), cancel: (why) => cancels.push(why) });
  const { fetch, reports } = guarded(
    {},
    () => new Response(body, { headers: { "content-type": "text/event-stream" } }),
  );
  const reader = (await fetch(MESSAGES, post({ ...sound, stream: true }))).body.getReader();
  const chunk = new TextEncoder().encode('event: ping\ndata: {"type":"pi');
  source.enqueue(chunk);
  assert.equal((await reader.read()).value, chunk);
  await reader.cancel("enough");
  assert.deepEqual([cancels, reports], [["enough"], []]);
});

test("an abort rejects, also while the body is being read", async () => {
  const { fetch, sent } = guarded();
  const controller = new AbortController();
  const pending = fetch(MESSAGES, post(null, { body: new ReadableStream(), signal: controller.signal }));
  setTimeout(() => controller.abort(), 5);
  await assert.rejects(pending, { name: "AbortError" });
  assert.deepEqual(sent, []);
});

test("under a plan, a breach or an unreadable body blocks in every mode", async () => {
  const planned = { ...plan.request, messages: sound.messages };
  for (const mode of ["warn", "block", "repair"]) {
    const { fetch, sent } = guarded({ mode, plan });
    const bodies = [
      JSON.stringify({ ...planned, model: "claude-opus-4-6" }),
      `{},"body":${JSON.stringify(planned)}`,
      "{",
      "",
      "hello",
      new Uint8Array([0xff]),
    ];
    for (const body of bodies)
      assert.equal((await fetch(MESSAGES, post(null, { body }))).status, 400, `${mode} ${body}`);
    assert.deepEqual(sent, []);
    assert.equal((await fetch(MESSAGES, post(planned))).status, 200);
  }
});

test("under zero data retention, the endpoints that retain data block", async () => {
  for (const path of ["files", "skills", "messages/batches"]) {
    const { fetch, sent } = guarded({ plan: zdrPlan });
    assert.match(
      (await (await fetch(`https://example.com/v1/${path}`, post({}))).json()).error.message,
      /retains data/,
    );
    assert.deepEqual(sent, []);
  }
});

test("an invalid plan or option throws at construction", () => {
  assert.throws(() => guard({ plan: { ...plan, governance: {} } }), /The plan is not valid/);
  assert.throws(() => guard({ mode: "strict" }), TypeError);
});

test("without a plan, what cannot be checked is sent with a report", async () => {
  const { fetch, sent, reports } = guarded({ mode: "block" });
  await fetch(MESSAGES, post(null, { body: new Uint8Array([0xff]) }));
  assert.deepEqual([sent.length, reports[0].kind], [1, "failure"]);
});

test("a recording is a transcript without credentials", async () => {
  let transcript = "";
  const { fetch } = guarded({ record: (line) => (transcript += line) });
  const server = { type: "url", name: "a", url: "https://example.com/mcp", authorization_token: "plain-mcp-token" };
  await (await fetch(`${MESSAGES}?key=plain-query-key`, post({ ...faulty(), mcp_servers: [server] }))).json();
  await (await fetch(MESSAGES, post(sound))).json();
  assert.doesNotMatch(transcript, /plain-/);
  const report = check(transcript);
  assert.equal(report.kind, "transcript");
  assert.ok(report.issues.some(({ code }) => code === FAULT_CODE));
});
