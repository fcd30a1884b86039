import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { check, checkStream } from "../engine/check.js";
import type { Options } from "../engine/types.js";
import type { Report } from "../generated/types.js";
import type { Progress } from "./progress.js";

export const STDIN = "-";

/** Files past this size are read in chunks of it, so that a long log takes bounded memory. */
const CHUNK_SIZE = 4 * 2 ** 20;

export interface Target {
  path: string;
  /** Found in a folder rather than named, so it need not be ours. */
  isFound: boolean;
}

/** The files that the arguments stand for, each once. */
export async function* targets(paths: string[]): AsyncGenerator<Target> {
  const seen = new Set<string>();
  for (const path of paths) {
    const isFolder = path !== STDIN && existsSync(path) && statSync(path).isDirectory();
    for (const file of isFolder ? (await import("./walk.js")).walk(path) : [path]) {
      if (!seen.has(resolve(file))) yield { path: file, isFound: isFolder && !paths.includes(file) };
      seen.add(resolve(file));
    }
  }
}

export async function checkFile(path: string, options: Options, progress: Progress): Promise<Report> {
  progress.startFile();
  if (path === STDIN) return checkStream(counting(process.stdin, progress), options);
  const stats = statSync(path);
  if (!stats.isFile() || stats.size > CHUNK_SIZE)
    return checkStream(counting(chunksOf(path), progress), options, stats.size);
  progress.advance(stats.size);
  return check(readFileSync(path), options);
}

async function* counting(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>, progress: Progress) {
  for await (const chunk of chunks) {
    progress.advance(chunk.length);
    yield chunk;
  }
}

/** Each chunk is overwritten by the next. */
function* chunksOf(path: string): Generator<Uint8Array> {
  const descriptor = openSync(path, "r");
  const buffer = new Uint8Array(CHUNK_SIZE);
  try {
    for (let size = readSync(descriptor, buffer); size > 0; size = readSync(descriptor, buffer)) {
      yield buffer.subarray(0, size);
    }
  } finally {
    closeSync(descriptor);
  }
}
