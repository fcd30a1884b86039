import { readFileSync, statSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { decode } from "../../engine/decode.js";
import { type FixOptions, type FixResult, fix } from "../../engine/fix.js";
import { renderDiff } from "../../render/diff.js";
import { renderOutcome } from "../../render/outcome.js";
import { counted, painter, printable } from "../../render/text.js";
import { choose, describeFailure, EXIT } from "../command.js";
import { jsonLine, stderr, stdout } from "../output.js";
import { replaceFile } from "../replace.js";
import { SETTING_FLAGS, SETTINGS_HELP, settings } from "../settings.js";
import { STDIN, type Target, targets } from "../targets.js";

export const help = `\
Repairs requests, conversations and Claude Code transcripts.

Usage: turnlint fix [FILE|DIR|-]... [OPTIONS]

Shows what it would change. Only --write changes a file, and it keeps a backup beside it.
With - and --write, the repaired text goes to standard output.

Options:
  --unsafe            Also apply fixes that drop or add content, or need a judgement
  --write             Replace each file with its repair
${SETTINGS_HELP}
  --format NAME       pretty or json (default: pretty)

Exit codes: 0 no error is left in the files, 1 errors are left (or would be fixed by --write), 2 could not run.
`;

const FLAGS = {
  ...SETTING_FLAGS,
  unsafe: { type: "boolean", default: false },
  write: { type: "boolean", default: false },
  format: { type: "string", default: "pretty" },
} as const;

export async function run(args: string[]): Promise<number> {
  const { values: flags, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  if (positionals.length === 0 && process.stdin.isTTY) throw new Error("name a file or folder to fix");
  const job = new FixRun(args, flags.write, choose("--format", flags.format, { pretty: false, json: true }));
  const optionsFor = settings(flags);
  for await (const target of targets(positionals.length > 0 ? positionals : [STDIN])) {
    await job.fix(target, { ...(await optionsFor(target.path)), unsafe: flags.unsafe });
  }
  return job.finish();
}

class FixRun {
  #read = 0;
  #failed = 0;
  #invalid = 0;
  #unwritten = 0;
  #unsafe = 0;
  /** Standard output, unless the repaired text goes there. */
  #output = stdout;

  constructor(
    private readonly args: string[],
    private readonly writes: boolean,
    private readonly asJson: boolean,
  ) {}

  /** A file that cannot be read or written does not stop the others. A bad option does. */
  async fix({ path, isFound }: Target, options: FixOptions): Promise<void> {
    try {
      const stamp = path === STDIN ? undefined : statSync(path, { bigint: true });
      const input = path === STDIN ? await buffer(process.stdin) : readFileSync(path);
      const result = fix(input, options);
      if (isFound && result.report.kind === "unknown") return;
      const isChanged = result.output !== input;
      const backup = this.writes && isChanged && stamp ? replaceFile(path, input, stamp, result.output) : undefined;
      if (this.writes && path === STDIN) {
        stdout.write(result.output);
        this.#output = stderr;
      }
      this.#print(path === STDIN ? "<stdin>" : path, input, result, backup);
      this.#count(result, isChanged && !this.writes);
    } catch (error) {
      if (error instanceof TypeError) throw error;
      stderr.write(`turnlint: ${printable(describeFailure(path, error))}\n`);
      this.#failed += 1;
    }
  }

  finish(): number {
    const output = this.asJson ? stderr : this.#output;
    if (this.#read + this.#failed === 0) output.write("Found nothing to check.\n");
    if (this.#unwritten > 0) output.write(`Nothing was written. To apply this:\n  ${this.#command("--write")}\n`);
    if (this.#unsafe > 0) {
      const command = this.#command("--unsafe", "--write");
      const preview = printable(command.replace(/ --write\b/, ""));
      output.write(`${counted(this.#unsafe, "issue")} can be fixed by dropping or adding content. To see how:\n`);
      output.write(`  ${preview}\nTo apply that:\n  ${command}\n`);
    }
    if (this.#failed > 0 || this.#read === 0) return EXIT.couldNotRun;
    return this.#invalid > 0 ? EXIT.failed : EXIT.passed;
  }

  #print(file: string, input: Uint8Array, result: FixResult<Uint8Array>, backup: string | undefined): void {
    const { output, edits, ...outcome } = result;
    if (this.asJson) {
      this.#output.write(jsonLine({ file, ...outcome, backup }));
      return;
    }
    const paint = painter(this.#output.color);
    if (output !== input) this.#output.write(renderDiff(file, decode(input), edits, paint));
    this.#output.write(renderOutcome(file, outcome, this.writes, paint));
    if (backup) this.#output.write(`${printable(`Wrote ${file}. The original is kept as ${backup}.`)}\n`);
  }

  #count({ report, unfixed, applied }: FixResult<Uint8Array>, isUnwritten: boolean): void {
    const keepsError = isUnwritten && applied.some(({ severity }) => severity === "error");
    this.#read += 1;
    this.#invalid += !report.valid || keepsError ? 1 : 0;
    this.#unwritten += isUnwritten ? 1 : 0;
    this.#unsafe += unfixed.filter(({ reason }) => reason === "unsafe").length;
  }

  /** This command with more flags, quoted for a POSIX shell. */
  #command(...flags: string[]): string {
    const end = this.args.includes("--") ? this.args.indexOf("--") : this.args.length;
    const added = flags.filter((flag) => !this.args.includes(flag));
    const words = [...this.args.slice(0, end), ...added, ...this.args.slice(end)];
    const quoted = words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`));
    return printable(`turnlint fix ${quoted.join(" ")}`);
  }
}
