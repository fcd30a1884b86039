import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../../dist/cli.cjs", import.meta.url));

export const sound = { model: "claude-sonnet-4-6", max_tokens: 1024, messages: [{ role: "user", content: "Hello" }] };

/** A request whose one fault, at FAULT_POINTER, is a search that never got its result. */
export function faulty(id = "srvtoolu_01") {
  const call = { type: "server_tool_use", id, name: "web_search", input: { query: "tide tables" } };
  return {
    ...sound,
    tools: [{ type: "web_search_20250305", name: "web_search" }],
    messages: [
      { role: "user", content: "When is high tide? 🌊" },
      { role: "assistant", content: [call] },
      { role: "user", content: "Go on" },
    ],
  };
}
export const FAULT_CODE = "server-call-unanswered";
export const FAULT_POINTER = "/messages/1/content/0";

/** A temporary folder holding these files. Anything but text and bytes is written as JSON. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "turnlint-"));
  process.setMaxListeners(0).once("exit", () => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

/** Runs the built CLI, and gives its `status`, `stdout` and `stderr`. */
export function turnlint(args, { cwd, input, env } = {}) {
  const plain = { ...process.env, FORCE_COLOR: "", NO_COLOR: "", ...env };
  return spawnSync(process.execPath, [CLI, ...args], { cwd, input, env: plain, encoding: "utf8", maxBuffer: 2 ** 28 });
}

/** The reports that `--format json` prints. */
export function reportsOf(args, options) {
  const { stdout } = turnlint([...args, "--format", "json"], options);
  return stdout.split("\n").filter(Boolean).map(JSON.parse);
}
