import { readFileSync } from "node:fs";
import { getSystemErrorMap } from "node:util";

/** What a file in commands/ exports. An error that `run` throws is printed, and the exit code is 2. */
export interface Command {
  help: string;
  run(args: string[]): number | Promise<number>;
}

export const EXIT = { passed: 0, failed: 1, couldNotRun: 2 } as const;

/** The entry of `choices` that a flag's value names. */
export function choose<T>(flag: string, value: string, choices: Record<string, T>): T {
  if (Object.hasOwn(choices, value)) return choices[value] as T;
  throw new Error(`${flag} takes ${Object.keys(choices).join(", ")}, not "${value}"`);
}

export function readFile(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (cause) {
    throw new Error(describeFailure(path, cause), { cause });
  }
}

/** "a.json: no such file or directory". */
export function describeFailure(path: string, cause: unknown): string {
  const { errno = 0, message } = cause as NodeJS.ErrnoException;
  return `${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`;
}
