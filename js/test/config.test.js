import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Ajv } from "ajv";
import { FAULT_CODE, faulty, folderWith, reportsOf, sound, turnlint } from "./support.js";

const schema = JSON.parse(readFileSync(new URL(import.meta.resolve("turnlint/schemas/config.schema.json"))));
const fitsSchema = new Ajv().compile(schema);

function runWith(config, args = ["a.json"]) {
  return turnlint(args, { cwd: folderWith({ "turnlint.json": config, "a.json": faulty() }) });
}

test("a code's severity can be changed, and what is turned off is counted", () => {
  assert.match(runWith({ rules: { [FAULT_CODE]: "warning" } }).stdout, /Checked 1 file: 1 warning\.\n$/);
  const { status, stdout } = runWith({ rules: { [FAULT_CODE]: "off" } });
  assert.deepEqual([status, stdout], [0, "Checked 1 file: no issues. Silenced 1 finding.\n"]);
  assert.equal(runWith({ rules: { [FAULT_CODE]: "off" } }, ["a.json", "--no-config"]).status, 1);
});

test("a BOM, comments and trailing commas are allowed", () => {
  assert.equal(runWith(`\ufeff{\r\n  // known\r\n  "rules": { "${FAULT_CODE}": "off", },\r\n}`).status, 0);
});

test("the nearest config governs a file, and its globs start at its folder", () => {
  const config = {
    $schema: "x",
    ignore: [{ files: ["fixtures/**", "!fixtures/real.json"], codes: [FAULT_CODE], pointer: "/messages" }],
  };
  assert.ok(fitsSchema(config));
  const cwd = folderWith({
    "app/turnlint.json": config,
    "app/a.json": faulty(),
    "app/fixtures/b.json": faulty(),
    "app/fixtures/own/c.json": faulty(),
    "app/fixtures/own/turnlint.json": {},
    "app/fixtures/real.json": faulty(),
  });
  const verdicts = (...args) => reportsOf([".", ...args], { cwd }).map(({ valid }) => valid);
  assert.deepEqual(verdicts(), [false, true, false, false]);
  assert.deepEqual(verdicts("--config", "app/turnlint.json"), [false, true, true, false]);
});

test("betas come from the config, unless a flag gives them", () => {
  const advisor = { ...sound, tools: [{ type: "advisor_20260301", name: "advisor", model: "claude-opus-4-7" }] };
  const cwd = folderWith({ "turnlint.json": { betas: [] }, "a.json": advisor });
  assert.equal(turnlint(["a.json"], { cwd }).status, 1);
  assert.equal(turnlint(["a.json", "--betas", "advisor-tool-2026-03-01"], { cwd }).status, 0);
});

test("a mistake is refused at its place, by the CLI and by the schema", () => {
  const mistakes = [
    [{ rule: {} }, /turnlint\.json:2:3: .*did you mean `rules`/],
    [{ rules: { "server-call-unanswerd": "off" } }, /:3:5: .*did you mean `server-call-unanswered`/],
    [{ rules: { [FAULT_CODE]: "warn" } }, /warning/],
    [{ ignore: [{ file: ["a"] }] }, /did you mean `files`/],
    [{ ignore: [{ codes: ["nonsense"] }] }, /nonsense/],
    [{ ignore: [{ pointer: "messages" }] }, /JSON Pointer/],
    [{ betas: "a" }, /`betas` must be a list of strings/],
    [{ platform: "bedrok" }, /bedrock/],
    [[], /expected an object/],
  ];
  for (const [config, message] of mistakes) {
    const { status, stderr } = runWith(config);
    assert.match(stderr, message);
    assert.deepEqual([status, fitsSchema(config)], [2, false], stderr);
  }
  assert.match(runWith('{"rules": ').stderr, /turnlint\.json:1:\d+: /);
  assert.match(runWith({ plan: "missing.json" }).stderr, /turnlint\.json: .*missing\.json/);
});
