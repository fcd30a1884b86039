// What a turnlint.json means for a file. It touches no file system, so a web worker can use it too.
import ignore from "ignore";
import { callEngine } from "../engine/engine.js";
import type { Options } from "../engine/types.js";
import type { Config } from "../generated/types.js";

/** The options for a file, given its path from the config's folder, with forward slashes. */
export type OptionsFor = (path: string) => Options;

/**
 * Reads the text of a turnlint.json. `readPlan` is given the path that the config names for its plan.
 * Throws a TypeError whose message starts with `LINE:COLUMN:` at an unknown key or code.
 */
export function parseConfig(content: string | Uint8Array, readPlan: (path: string) => string | Uint8Array): OptionsFor {
  const config: Config = callEngine(content, undefined, (engine) => engine.exports.parseConfig());
  const { rules, betas, platform, apiVersion } = config;
  const plan = config.plan === undefined ? undefined : readPlan(config.plan);
  const entries = (config.ignore ?? []).map(({ files, ...silenced }) => ({ covers: matcher(files), silenced }));
  return (path) => {
    const applying = entries.filter(({ covers }) => covers(path));
    return { rules, betas, platform, apiVersion, plan, ignore: applying.map(({ silenced }) => silenced) };
  };
}

function matcher(globs: string[] | undefined): (path: string) => boolean {
  if (!globs) return () => true;
  const patterns = ignore({ ignorecase: false }).add(globs.map((glob) => glob.replace(/^(!?)\.\//, "$1/")));
  return (path) => ignore.isPathValid(path) && patterns.ignores(path);
}
