// Finds the turnlint.json that governs a file. The CLI and the language server both ask here.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import type { Options } from "../engine/types.js";

export const CONFIG_NAME = "turnlint.json";

/** A config that cannot be used. The message starts with its path. */
export class ConfigError extends Error {}

type OptionsForFile = (file: string) => Options;

/** Remembers what it has read: make a new one when a config or its plan changes. */
export class Configs {
  readonly #nearest = new Map<string, Promise<OptionsForFile> | undefined>();

  /** With `chosen`, that config governs every file. Otherwise the nearest one above each file does. */
  constructor(private readonly chosen?: string) {}

  /** The options for `file`: none when there is no config. Rejects with a `ConfigError`. */
  async optionsFor(file: string): Promise<Options> {
    const path = resolve(file);
    const config = await this.#governing(this.chosen ? "" : dirname(path));
    return config?.(path) ?? {};
  }

  #governing(folder: string): Promise<OptionsForFile> | undefined {
    if (!this.#nearest.has(folder)) this.#nearest.set(folder, this.chosen ? load(this.chosen) : this.#search(folder));
    return this.#nearest.get(folder);
  }

  #search(folder: string): Promise<OptionsForFile> | undefined {
    if (existsSync(join(folder, CONFIG_NAME))) return load(join(folder, CONFIG_NAME));
    const isTop = dirname(folder) === folder || existsSync(join(folder, ".git"));
    return isTop ? undefined : this.#governing(dirname(folder));
  }
}

async function load(path: string): Promise<OptionsForFile> {
  // Most runs have no config, and skip loading the glob matcher.
  const { parseConfig } = await import("./config.js");
  const folder = dirname(resolve(path));
  let planPath: string | undefined;
  try {
    const optionsFor = parseConfig(readFileSync(path), (plan) => {
      planPath = resolve(folder, plan);
      return readFileSync(planPath);
    });
    return (file) => {
      const options = optionsFor(relative(folder, file).replaceAll(sep, "/"));
      return file === planPath ? { ...options, plan: undefined } : options;
    };
  } catch (cause) {
    const separator = cause instanceof TypeError ? ":" : ": ";
    throw new ConfigError(`${path}${separator}${(cause as Error).message}`, { cause });
  }
}
