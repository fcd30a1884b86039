import assert from "node:assert/strict";
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { assertValid, check, fix } from "turnlint";
import { FAULT_CODE, faulty, folderWith, sound, turnlint } from "./support.js";

const call = { type: "tool_use", id: "toolu_1", name: "get_tide", input: {} };
const result = { type: "tool_result", tool_use_id: "toolu_1", content: "07:15" };
/** Its one fault has a safe fix. */
const misordered = {
  ...sound,
  messages: [
    ...sound.messages,
    { role: "assistant", content: [call] },
    { role: "user", content: [{ type: "text", text: "Thanks 🌊" }, result] },
  ],
};

test("the output has the type of the input", () => {
  const text = JSON.stringify(misordered);
  const expected = fix(text).output;
  assert.equal(JSON.parse(expected).messages[2].content[0].type, "tool_result");
  assert.deepEqual(fix(misordered).output, JSON.parse(expected));
  assert.deepEqual(fix(Buffer.from(text)).output, Buffer.from(expected));
  assert.deepEqual(fix(new TextEncoder().encode(text)).output, new TextEncoder().encode(expected));
  assert.deepEqual(fix(text).report, check(expected));
  assert.equal(fix(sound).output, sound);
});

test("an unsafe fix is made only on request", () => {
  const input = faulty();
  assert.equal(fix(input).output, input);
  assert.deepEqual(
    fix(input).unfixed.map(({ code, reason }) => [code, reason]),
    [[FAULT_CODE, "unsafe"]],
  );
  assert.equal(fix(input, { unsafe: true }).report.valid, true);
  assert.deepEqual(input, faulty());
});

test("assertValid throws the rendered report", () => {
  assert.equal(assertValid(sound).valid, true);
  assert.throws(() => assertValid(faulty()), { name: "InvalidInputError", message: new RegExp(FAULT_CODE) });
  assert.throws(() => assertValid("hello"), /input-unrecognized/);
});

test("turnlint fix shows a diff, and only --write changes the file", () => {
  const cwd = folderWith({ "a.json": misordered });
  const before = readFileSync(join(cwd, "a.json"), "utf8");
  const shown = turnlint(["fix", "a.json"], { cwd });
  assert.match(shown.stdout, /^\+.*"Thanks/m);
  assert.match(shown.stdout, /turnlint fix a\.json --write/);
  assert.deepEqual(
    [shown.status, readdirSync(cwd), readFileSync(join(cwd, "a.json"), "utf8")],
    [1, ["a.json"], before],
  );

  assert.equal(turnlint(["fix", "a.json", "--write"], { cwd }).status, 0);
  assert.equal(readFileSync(join(cwd, "a.json"), "utf8"), fix(before).output);
  assert.equal(readFileSync(join(cwd, "a.json.bak"), "utf8"), before);
});

test("with only unsafe fixes it prints their command, quoted for the shell", () => {
  const cwd = folderWith({ "it's $HOME.json": faulty() });
  const { status, stdout } = turnlint(["fix", "it's $HOME.json", "--write"], { cwd });
  assert.deepEqual([status, readdirSync(cwd).length], [1, 1]);
  assert.ok(stdout.includes(`turnlint fix 'it'\\''s $HOME.json' --write --unsafe`), stdout);
});

test("a backup overwrites no earlier one, and permissions and links stay", {
  skip: process.platform === "win32",
}, () => {
  const cwd = folderWith({ "a.jsonl": JSON.stringify(misordered), "a.jsonl.bak": "earlier" });
  chmodSync(join(cwd, "a.jsonl"), 0o640);
  symlinkSync("a.jsonl", join(cwd, "link.jsonl"));
  assert.equal(turnlint(["fix", "link.jsonl", "--write"], { cwd }).status, 0);
  assert.deepEqual(readdirSync(cwd).sort(), ["a.jsonl", "a.jsonl.2.bak", "a.jsonl.bak", "link.jsonl"]);
  assert.equal(readFileSync(join(cwd, "a.jsonl.bak"), "utf8"), "earlier");
  assert.ok(lstatSync(join(cwd, "link.jsonl")).isSymbolicLink());
  for (const name of ["a.jsonl", "a.jsonl.2.bak"]) assert.equal(statSync(join(cwd, name)).mode & 0o777, 0o640);
});

test("a file that changes meanwhile is left alone", () => {
  // The first flush is the backup's, which comes between the read and the replacement.
  const meddler = `const fs = require("node:fs"); const flush = fs.fsyncSync;
    fs.fsyncSync = (file) => { fs.appendFileSync("a.json", " "); fs.fsyncSync = flush; };`;
  const cwd = folderWith({ "a.json": JSON.stringify(misordered), "meddler.cjs": meddler });
  const { status, stderr } = turnlint(["fix", "a.json", "--write"], { cwd, env: { NODE_OPTIONS: "-r ./meddler.cjs" } });
  assert.deepEqual([status, readdirSync(cwd).sort()], [2, ["a.json", "meddler.cjs"]]);
  assert.match(stderr, /changed while/);
  assert.equal(readFileSync(join(cwd, "a.json"), "utf8"), `${JSON.stringify(misordered)} `);
});

test("a file keeps its encoding, and one that cannot be written back says so", () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const text = JSON.stringify(misordered, null, 2).replaceAll("\n", "\r\n");
  const cwd = folderWith({ "a.json": utf16(text) });
  writeFileSync(join(cwd, "b.json.gz"), gzipSync(text));
  const { status, stdout } = turnlint(["fix", ".", "--write"], { cwd });
  assert.deepEqual(readFileSync(join(cwd, "a.json")), utf16(fix(text).output));
  assert.match(stdout, /Not fixed: the file is compressed/);
  assert.equal(status, 1);
});

test("standard input is repaired to standard output", () => {
  const input = JSON.stringify(misordered);
  assert.equal(turnlint(["fix", "-", "--write"], { input }).stdout, fix(input).output);
});

test("the diff masks secrets", () => {
  const leaky = structuredClone(misordered);
  leaky.messages[2].content[0].text = "My key is sk-ant-api03-abcdefghijklmnop";
  const { stdout } = turnlint(["fix", "-"], { input: JSON.stringify(leaky) });
  assert.ok(stdout.includes("[redacted]") && !stdout.includes("abcdefgh"), stdout);
});
