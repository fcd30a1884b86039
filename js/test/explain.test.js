import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { check, explain } from "turnlint";
import { FAULT_CODE, faulty, folderWith, reportsOf, turnlint } from "./support.js";

const message =
  "messages.1: `web_search` tool use with id `srvtoolu_01` was found without a corresponding `web_search_tool_result` block";
const body = { type: "error", error: { type: "invalid_request_error", message } };
const pasted = `API Error: 400 ${JSON.stringify(body)}`;

test("explain takes text, bytes, the error's body or the SDK's error", () => {
  for (const query of [pasted, Buffer.from(pasted), body, new Error(`400 ${JSON.stringify(body)}`)]) {
    const [first] = explain(query);
    assert.equal(first.code, FAULT_CODE);
    assert.equal(first.place.path, "messages.1");
    assert.ok(first.cause && first.remedy && first.sources[0].url);
  }
  assert.deepEqual(explain("the printer is on fire"), []);
});

test("a pasted error is no valid input to check", () => {
  const { kind, valid, issues } = check(pasted);
  assert.deepEqual([kind, valid, issues.map(({ code }) => code)], ["api-error", false, [FAULT_CODE]]);
});

test("turnlint explain reads its arguments or standard input", () => {
  const fromInput = turnlint(["explain"], { input: pasted });
  assert.equal(fromInput.status, 0);
  assert.match(fromInput.stdout, /^`messages\.1` is the 2nd message/);
  assert.equal(turnlint(["explain", ...pasted.split(" ")]).stdout, fromInput.stdout);
  assert.deepEqual(reportsOf(["explain", FAULT_CODE]), explain(FAULT_CODE));
});

test("turnlint explain says when a text is unknown", () => {
  const { status, stdout, stderr } = turnlint(["explain", "no-such-code"]);
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /does not know/);
});

test("a folder's cassettes and packed files are checked, and other YAML is not", () => {
  const cassette = `interactions:\n- request:\n    body: '${JSON.stringify(faulty())}'\n`;
  const cwd = folderWith({ "a.yaml": cassette, "b.yml.gz": gzipSync(cassette), "ci.yml": "on: [push\n" });
  const found = reportsOf(["."], { cwd }).map(({ form, issues }) => [form, issues[0].code]);
  assert.deepEqual(found, Array(2).fill(["VCR cassette", FAULT_CODE]));
});
