// Past a limit the answer is a refusal. `npm run bench -- limits` tries those that take gigabytes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { check } from "turnlint";
import { sound } from "./support.js";

const opening = JSON.stringify({ ...sound, messages: [] }).slice(0, -2);
const aliases = Array.from(
  { length: 9 },
  (_, level) => `a${level + 1}: &a${level + 1} [${Array(10).fill(`*a${level}`)}]`,
);
const packed = () => ({ base64_string: gzipSync(Buffer.alloc(65 * 2 ** 20, " ")).toString("base64") });

const inputs = {
  "a document's size": () => new Uint8Array(513 * 2 ** 20),
  nesting: () => opening + "[".repeat(100_000),
  "nesting in a dump": () => opening.replaceAll('"', "'") + "[".repeat(100_000),
  "nesting in YAML": () => `interactions:\n- request:\n    uri: /v1/messages\n    body: ${"[".repeat(100_000)}`,
  "a gzip body": () => [{ request: { uri: "https://api.anthropic.com/v1/messages", body: packed() } }],
  "YAML aliases": () => ["interactions:", "- request: {}", "a0: &a0 x", ...aliases].join("\n"),
  "findings in one request": () => `${opening}${Array(400_000).fill(0)}]}`,
};

for (const [name, make] of Object.entries(inputs)) {
  test(`input past the limit on ${name} is refused`, () => {
    const { valid, issues } = check(make());
    assert.equal(valid, false);
    assert.ok(issues.length <= 200_001 && issues.some(({ code }) => code === "limit-exceeded"), issues[0]?.message);
  });
}
