import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string[]} parts */
export const fromRoot = (...parts) => join(root, ...parts);

/**
 * Runs a program in the project's root, and ends this script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {{ cwd?: string, capture?: boolean }} options
 * @returns {string} its output, when captured
 */
export function run(program, args, { cwd = root, capture = false } = {}) {
  const { status, error, stdout } = spawnSync(program, args, {
    cwd,
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
    stdio: ["inherit", capture ? "pipe" : "inherit", "inherit"],
    shell: program === "npm" && process.platform === "win32",
  });
  if (status !== 0) fail(`${[program, ...args].join(" ")} failed${error ? `: ${error.message}` : ""}`);
  return stdout;
}

/**
 * Runs a script of an installed npm package.
 * @param {string} script its path under node_modules
 * @param {string[]} args
 */
export function runInstalled(script, args) {
  run(process.execPath, [fromRoot("node_modules", script), ...args]);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
