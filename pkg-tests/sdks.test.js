// The real SDKs, through the guard of the packed package.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { createAnthropic } from "@ai-sdk/anthropic";
import Anthropic from "@anthropic-ai/sdk";
import { generateText, streamText } from "ai";
import { ANSWER, startApi } from "./support/api.js";
import { Project } from "./support/project.js";

const { guard } = await Project.withTarball().import("turnlint/fetch");
const api = await startApi();
after(api.close);

const MODEL = "claude-sonnet-4-6";
const question = { role: "user", content: "When is high tide?" };
/** Both SDKs pass this history on, though its result answers no call. */
const orphaned = {
  anthropic: [{ role: "user", content: [{ type: "tool_result", tool_use_id: "toolu_1", content: "07:15" }] }],
  ai: [
    question,
    {
      role: "tool",
      content: [
        { type: "tool-result", toolCallId: "toolu_1", toolName: "get_tide", output: { type: "text", value: "07:15" } },
      ],
    },
  ],
};

const official = (fetch) => new Anthropic({ apiKey: "test", baseURL: api.url, fetch }).messages;
const params = (isFaulty) => ({ model: MODEL, max_tokens: 99, messages: isFaulty ? orphaned.anthropic : [question] });
const settings = (fetch, isFaulty) => ({
  model: createAnthropic({ apiKey: "test", baseURL: `${api.url}/v1`, fetch })(MODEL),
  maxOutputTokens: 99,
  messages: isFaulty ? orphaned.ai : [question],
});

const clients = {
  "@anthropic-ai/sdk": async (fetch, isFaulty) => (await official(fetch).create(params(isFaulty))).content[0].text,
  "@anthropic-ai/sdk, streamed": (fetch, isFaulty) => official(fetch).stream(params(isFaulty)).finalText(),
  "@ai-sdk/anthropic": async (fetch, isFaulty) => (await generateText(settings(fetch, isFaulty))).text,
  "@ai-sdk/anthropic, streamed": (fetch, isFaulty) =>
    new Promise((resolve, reject) => {
      streamText({ ...settings(fetch, isFaulty), onError: ({ error }) => reject(error) }).text.then(resolve, reject);
    }),
};

function guarded(options) {
  const said = [];
  let calls = 0;
  const fetch = guard({ ...options, onReport: ({ kind, code }) => said.push(`${kind} ${code}`) });
  api.received.length = 0;
  const counting = (...args) => {
    calls += 1;
    return fetch(...args);
  };
  return { said, fetch: counting, calls: () => calls };
}

for (const [name, ask] of Object.entries(clients)) {
  test(`${name}: a sound request passes silently in every mode`, async () => {
    for (const mode of ["warn", "block", "repair"]) {
      const { fetch, said } = guarded({ mode });
      assert.equal(await ask(fetch, false), ANSWER);
      assert.deepEqual(said, []);
    }
  });

  test(`${name}: warn reports and sends`, async () => {
    const { fetch, said } = guarded({ mode: "warn" });
    assert.equal(await ask(fetch, true), ANSWER);
    assert.deepEqual(said, ["issue tool-result-orphaned"]);
    assert.match(JSON.stringify(api.received), /"tool_result"/);
  });

  test(`${name}: block gives a 400 that is not retried`, async () => {
    const { fetch, calls } = guarded({ mode: "block" });
    await assert.rejects(ask(fetch, true), (error) => {
      assert.match(error.message, /tool-result-orphaned/);
      return (error.status ?? error.statusCode) === 400;
    });
    assert.deepEqual([calls(), api.received], [1, []]);
  });

  test(`${name}: repair sends a sound history that keeps the result's words`, async () => {
    const { fetch, said } = guarded({ mode: "repair", unsafe: true });
    assert.equal(await ask(fetch, true), ANSWER);
    assert.deepEqual(said, ["repaired tool-result-orphaned"]);
    assert.doesNotMatch(JSON.stringify(api.received), /"tool_result"/);
    assert.match(JSON.stringify(api.received), /07:15/);
  });
}
