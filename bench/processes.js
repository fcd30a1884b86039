// Work that must be measured in a process of its own.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fromRoot } from "../scripts/lib/run.js";

export const CLI = fromRoot("dist/cli.cjs");
const LONGEST_MS = 120_000;

const folder = mkdtempSync(join(tmpdir(), "turnlint-"));
process.once("exit", () => rmSync(folder, { recursive: true }));

/**
 * A temporary file with this content.
 * @param {string} name
 * @param {string | Uint8Array} content
 */
export function fileWith(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/**
 * Runs Node, and gives its output.
 * @param {string[]} args
 */
export function node(args) {
  const { stdout, stderr, status } = spawnSync(process.execPath, args, {
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    timeout: LONGEST_MS,
  });
  if (status !== 0 && status !== 1) throw new Error(`node ${args.join(" ")} ended with ${status}:\n${stderr}`);
  return { stdout, stderr };
}

const reportsPeak = fileWith(
  "peak.cjs",
  `let engine;
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct: (Real, args) => (engine = new Real(...args)) });
  process.on("exit", () => console.error(process.resourceUsage().maxRSS * 1024, engine.exports.memory.buffer.byteLength));`,
);

/**
 * Checks a file with the CLI, and gives the report, the time, and the peak memory of the process and of the engine.
 * @param {string} file
 */
export function checkWithCli(file) {
  const start = performance.now();
  const { stdout, stderr } = node(["-r", reportsPeak, CLI, file, "--format", "json"]);
  const seconds = (performance.now() - start) / 1000;
  /** @type {import("turnlint").Report} */
  const report = JSON.parse(stdout);
  const [megabytes = 0, engineMegabytes = 0] = (stderr.trim().split("\n").at(-1) ?? "")
    .split(" ")
    .map((it) => Number(it) / 1e6);
  return { report, seconds, megabytes, engineMegabytes };
}
