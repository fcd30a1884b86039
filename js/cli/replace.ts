// Replaces a file so that a crash, a full disk or another writer loses nothing.
import {
  accessSync,
  type BigIntStats,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { extname } from "node:path";

/** Puts `content` in place of `original`, which was read after `stamp` was taken. Returns the backup's path. */
export function replaceFile(path: string, original: Uint8Array, stamp: BigIntStats, content: Uint8Array): string {
  if (!stamp.isFile()) throw new Error("only a regular file can be written back");
  // A link stays a link.
  const file = realpathSync(path);
  accessSync(file, constants.W_OK);
  const made: string[] = [];
  try {
    // A backup that ended in .jsonl would be taken for another conversation.
    const backup = createBeside(file, extname(file) === ".bak" ? "orig" : "bak", original, stamp, made);
    const temporary = createBeside(file, "tmp", content, stamp, made);
    if (!readFileSync(file).equals(original) || hasChanged(file, stamp)) {
      throw new Error("it changed while it was being fixed, so it was left alone. Close what writes to it first");
    }
    renameSync(temporary, file);
    return backup;
  } catch (error) {
    for (const leftover of made) rmSync(leftover, { force: true });
    throw error;
  }
}

function hasChanged(file: string, stamp: BigIntStats): boolean {
  const now = statSync(file, { bigint: true });
  return now.ino !== stamp.ino || now.size !== stamp.size || now.mtimeNs !== stamp.mtimeNs;
}

/** Writes FILE.SUFFIX, or FILE.2.SUFFIX and so on if that exists, with the file's permissions and owner. */
function createBeside(file: string, suffix: string, content: Uint8Array, like: BigIntStats, made: string[]): string {
  for (let number = 1; ; number++) {
    const path = `${file}${number > 1 ? `.${number}` : ""}.${suffix}`;
    const descriptor = openNew(path);
    if (descriptor === undefined) continue;
    made.push(path);
    try {
      writeFileSync(descriptor, content);
      const own = fstatSync(descriptor, { bigint: true });
      if (own.uid !== like.uid || own.gid !== like.gid) fchownSync(descriptor, Number(like.uid), Number(like.gid));
      fchmodSync(descriptor, Number(like.mode) & 0o7777);
      fsyncSync(descriptor);
      return path;
    } finally {
      closeSync(descriptor);
    }
  }
}

/** Private until it has its permissions. Undefined if the name is taken. */
function openNew(path: string): number | undefined {
  try {
    return openSync(path, "wx", 0o600);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return undefined;
    throw error;
  }
}
