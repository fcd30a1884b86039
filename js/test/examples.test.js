import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { turnlint } from "./support.js";

const cwd = fileURLToPath(new URL("../..", import.meta.url));
const output = (script) => execFileSync(process.execPath, [script], { cwd, encoding: "utf8", stdio: "pipe" });

test("the example programs run", () => {
  assert.match(output("examples/code/repair.js"), /server-call-unanswered[\s\S]*Valid now: true/);
  assert.match(output("examples/code/guard.js"), /^400: [\s\S]*\[domain-has-scheme\]/);
});

test("the README shows what the CLI prints", () => {
  const { stdout } = turnlint(["examples/inputs/stuck-conversation.json"], { cwd });
  assert.ok(readFileSync(new URL("../../README.md", import.meta.url), "utf8").includes(stdout), stdout);
});
