// The flags that become options of the engine, for every command that checks files.
import { resolve } from "node:path";
import { Configs } from "../config/files.js";
import type { Options } from "../engine/types.js";
import { readFile } from "./command.js";
import { STDIN } from "./targets.js";

export const SETTING_FLAGS = {
  plan: { type: "string" },
  betas: { type: "string", multiple: true },
  platform: { type: "string" },
  "api-version": { type: "string" },
  config: { type: "string" },
  "no-config": { type: "boolean" },
} as const;

export const SETTINGS_HELP = `\
  --plan PLAN         Hold the input to this plan
  --betas A,B         The anthropic-beta header, for input that shows none ("" for no betas)
  --platform NAME     Where the requests go, for input that shows no URL
  --api-version DATE  The anthropic-version header, for input that shows none
  --config FILE       Use this config instead of the nearest turnlint.json
  --no-config         Use no config`;

interface Flags {
  plan?: string;
  betas?: string[];
  platform?: string;
  "api-version"?: string;
  config?: string;
  "no-config"?: boolean;
}

/** Gives each file its options: those of its config, under those of the flags. */
export function settings(flags: Flags): (path: string) => Promise<Options> {
  const configs = flags["no-config"] ? undefined : new Configs(flags.config);
  const plan = flags.plan === undefined ? undefined : readFile(flags.plan);
  const betas = flags.betas?.flatMap((list) => list.split(/[\s,]+/).filter(Boolean));
  return async (path) => {
    const configured = (await configs?.optionsFor(path)) ?? {};
    const isThePlan = flags.plan !== undefined && resolve(path) === resolve(flags.plan);
    return {
      ...configured,
      plan: isThePlan ? undefined : (plan ?? configured.plan),
      betas: betas ?? configured.betas,
      platform: (flags.platform as Options["platform"]) ?? configured.platform,
      apiVersion: flags["api-version"] ?? configured.apiVersion,
      filename: path === STDIN ? undefined : path,
    };
  };
}
