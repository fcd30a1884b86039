import { type Dirent, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import ignore from "ignore";
import { CONFIG_NAME } from "../config/files.js";

/** Files in which traffic and plans are kept. Prose and source code are read only when named. */
const CANDIDATE = /\.(json|jsonc|jsonl|ndjson|har|ya?ml|sse|txt|log)(\.gz)?$/i;
const NEVER_WALKED = new Set([".git", "node_modules"]);

/** One .gitignore's verdict on an absolute path, or undefined if it has none. */
type Gitignore = (path: string, isFolder: boolean) => boolean | undefined;

/** The files under `folder` that may be ours, in a stable order, without those that git ignores. */
export function* walk(folder: string): Generator<string> {
  // A folder that was named is walked even if a .gitignore above it leaves it out.
  const above = gitignoresAbove(resolve(folder)).filter((gitignore) => !gitignore(resolve(folder), true));
  yield* walkUnder(folder, above);
}

function* walkUnder(folder: string, above: Gitignore[]): Generator<string> {
  const gitignores = [...readGitignore(resolve(folder)), ...above];
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  for (const entry of entries) {
    const path = join(folder, entry.name);
    const isWanted = entry.isDirectory() ? !NEVER_WALKED.has(entry.name) : isCandidate(entry, path);
    if (!isWanted || isIgnored(gitignores, resolve(path), entry.isDirectory())) continue;
    if (entry.isDirectory()) yield* walkUnder(path, gitignores);
    else yield path;
  }
}

/** Links to files are followed. Links to folders are not, as they may loop. */
function isCandidate(entry: Dirent, path: string): boolean {
  if (!CANDIDATE.test(entry.name) || entry.name === CONFIG_NAME) return false;
  return entry.isFile() || (existsSync(path) && statSync(path).isFile());
}

/** The nearest .gitignore that has a verdict decides. */
function isIgnored(gitignores: Gitignore[], path: string, isFolder: boolean): boolean {
  return gitignores.map((gitignore) => gitignore(path, isFolder)).find((verdict) => verdict !== undefined) ?? false;
}

/** Those between `start` and the root of its repository, nearest first. Outside a repository there are none. */
function gitignoresAbove(start: string): Gitignore[] {
  const folders: string[] = [];
  for (let folder = start; !existsSync(join(folder, ".git")); folder = dirname(folder)) {
    if (dirname(folder) === folder) return [];
    folders.push(dirname(folder));
  }
  return folders.flatMap(readGitignore);
}

function readGitignore(folder: string): Gitignore[] {
  const file = join(folder, ".gitignore");
  if (!existsSync(file)) return [];
  const patterns = ignore({ ignorecase: false, allowRelativePaths: true }).add(readFileSync(file, "utf8"));
  const gitignore: Gitignore = (path, isFolder) => {
    const { ignored, unignored } = patterns.test(relative(folder, path).replaceAll(sep, "/") + (isFolder ? "/" : ""));
    return ignored || unignored ? ignored : undefined;
  };
  return [gitignore];
}
