import { readFileSync, statSync } from "node:fs";

/** The bytes of an input that was just checked. Standard input and pipes cannot be read twice. */
export function reread(path: string): Uint8Array | undefined {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : undefined;
}
