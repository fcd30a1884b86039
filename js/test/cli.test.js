import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { test } from "node:test";
import { check, rules } from "turnlint";
import { CLI, FAULT_CODE, faulty, folderWith, reportsOf, sound, turnlint } from "./support.js";

const cwd = folderWith({
  "good.json": sound,
  "bad.json": faulty(),
  "future.json": { ...sound, brand_new_field: true },
  "other/package.json": { name: "app" },
});

test("exit codes", () => {
  const expected = {
    "good.json": 0,
    "future.json": 0,
    "future.json --strict": 1,
    "good.json bad.json": 1,
    "other/package.json": 1,
    other: 2,
    "missing.json": 2,
    "good.json --format xml": 2,
    "good.json --platform moon": 2,
    "good.json --plan missing.json": 2,
    "--plan good.json": 2,
    "--frobnicate": 2,
  };
  const statuses = Object.keys(expected).map((args) => [args, turnlint(args.split(" "), { cwd }).status]);
  assert.deepEqual(Object.fromEntries(statuses), expected);
});

test("a missing file is named, and the others are still checked", () => {
  const { stdout, stderr } = turnlint(["missing.json", "bad.json"], { cwd });
  assert.equal(stderr, "turnlint: missing.json: no such file or directory\n");
  assert.match(stdout, /Checked 1 file: 1 error\. Could not check 1 file\.\n$/);
});

test("--format json prints the library's report with its file, also for standard input", () => {
  const input = JSON.stringify(faulty(), null, 2);
  assert.deepEqual(reportsOf(["bad.json"], { cwd }), [{ file: "bad.json", ...check(input) }]);
  for (const args of [[], ["-"]])
    assert.deepEqual(reportsOf(args, { cwd, input }), [{ file: "<stdin>", ...check(input) }]);
});

test("a file of many chunks is placed as a small one is", () => {
  const line = (body) => `${JSON.stringify({ request: { body } })}\n`;
  const log = line({ ...sound, system: "é".repeat(50_000) }).repeat(100) + line(faulty());
  const [report] = reportsOf(["log.jsonl"], { cwd: folderWith({ "log.jsonl": log }) });
  assert.equal(report.issues[0].range.start.line, 101);
  assert.deepEqual(report.issues, check(log).issues);
});

test("a walk follows .gitignore, and counts the files that are not ours", () => {
  const repository = folderWith({
    ".git/HEAD": "",
    ".gitignore": "build/\n*.local.json\n",
    "app/.gitignore": "!keep.local.json\n/top.json\n",
    ...Object.fromEntries(
      [
        "a.json",
        "b.local.json",
        "keep.local.json",
        "top.json",
        "sub/top.json",
        "build/c.json",
        "node_modules/d.json",
        "e.md",
      ].map((name) => [`app/${name}`, sound]),
    ),
    "app/package.json": { name: "app" },
  });
  const walked = (...paths) => reportsOf(paths, { cwd: repository }).map(({ file }) => file);
  const expected = ["a.json", "keep.local.json", "sub/top.json"].map((name) => join("app", name));
  assert.deepEqual(walked("."), expected);
  assert.deepEqual(walked("app", "app/a.json"), expected);
  assert.deepEqual(walked("app/build"), [join("app/build/c.json")]);
  assert.match(turnlint(["app"], { cwd: repository }).stdout, /^Checked 3 files: no issues\. Skipped 1 file /);
});

test("colour is off in a pipe, on with FORCE_COLOR, and off again with NO_COLOR", () => {
  const hasColor = (env) => turnlint(["bad.json"], { cwd, env }).stdout.includes("\x1b[");
  assert.deepEqual([{}, { FORCE_COLOR: "1" }, { FORCE_COLOR: "1", NO_COLOR: "1" }].map(hasColor), [false, true, false]);
});

test("a closed pipe is no error, and does not change the verdict", async () => {
  const child = spawn(process.execPath, [CLI, "future.json", "bad.json"], { cwd });
  child.stdout.destroy();
  const [[status], complaints] = await Promise.all([once(child, "close"), child.stderr.toArray()]);
  assert.deepEqual([status, complaints], [1, []]);
});

test("--help names every command, and each has help of its own", () => {
  const commands = turnlint(["--help"])
    .stdout.split("Commands")[1]
    .match(/(?<=^ {2})\w+/gm);
  assert.ok(commands.includes("rules"));
  for (const command of commands) assert.match(turnlint([command, "--help"]).stdout, /Usage: turnlint/);
  assert.match(turnlint(["--version"]).stdout, /^turnlint \d+\.\d+\.\d+\n$/);
});

test("rules lists every code", () => {
  assert.match(turnlint(["rules"]).stdout, new RegExp(`^  ${FAULT_CODE} +error +\\S`, "m"));
  assert.deepEqual(reportsOf(["rules"]), rules());
});
