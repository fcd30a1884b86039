import { parseArgs } from "node:util";
import { decode } from "../../engine/decode.js";
import type { Options } from "../../engine/types.js";
import type { Report } from "../../generated/types.js";
import type { FileReport } from "../../render/findings.js";
import { painter, printable } from "../../render/text.js";
import { choose, describeFailure } from "../command.js";
import { FORMATS, type Format } from "../formats.js";
import { stderr, stdout } from "../output.js";
import { Progress } from "../progress.js";
import { reread } from "../reread.js";
import { SETTING_FLAGS, SETTINGS_HELP, settings } from "../settings.js";
import { Tally } from "../tally.js";
import { checkFile, STDIN, type Target, targets } from "../targets.js";

export const help = `\
Finds faults in the use of the Claude Messages API's server tools.

Usage: turnlint [FILE|DIR|-]... [OPTIONS]
       turnlint --plan PLAN

Checks plans, requests, responses, streams, transcripts and captures. With no path it reads
standard input, or the current folder on a terminal. --plan alone checks the plan.

Options:
${SETTINGS_HELP}
  --format NAME       ${Object.keys(FORMATS).join(", ")} (default: pretty)
  --strict            Fail on warnings and coverage gaps too
  -h, --help          Show this text
  -V, --version       Show the version

Exit codes: 0 no error, 1 errors found, 2 could not run or nothing was checked.
NO_COLOR turns colours off, and FORCE_COLOR on.
`;

const FLAGS = { ...SETTING_FLAGS, format: { type: "string", default: "pretty" }, strict: { type: "boolean" } } as const;

export async function run(args: string[]): Promise<number> {
  const { values: flags, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const job = new CheckRun(choose("--format", flags.format, FORMATS), settings(flags), flags.strict ?? false);
  const paths = flags.plan === undefined ? positionals : [flags.plan, ...positionals];
  if (paths.length === 0) paths.push(process.stdin.isTTY ? "." : STDIN);

  for await (const target of targets(paths)) {
    const report = await job.check(target);
    if (target.path !== flags.plan) continue;
    if (report && report.kind !== "plan") throw new Error(`${flags.plan} is not a plan. \`turnlint init\` writes one.`);
    // Nothing can be held to a plan that is itself at fault.
    if (!report?.valid) break;
  }
  return job.finish();
}

/** A file that is past a limit was never read, so it may well be ours. */
function isForeign({ kind, issues }: Report): boolean {
  return kind === "unknown" && issues.every(({ code }) => code !== "limit-exceeded");
}

class CheckRun {
  readonly #tally: Tally;
  readonly #progress = new Progress();
  readonly #held: FileReport[] = [];
  /** Those named so far. Files that only share a folder may well belong to different projects. */
  readonly #mcpConfigs: [name: string, text: string][] = [];

  constructor(
    private readonly format: Format,
    private readonly optionsFor: (path: string) => Promise<Options>,
    strict: boolean,
  ) {
    this.#tally = new Tally(strict);
  }

  async check({ path, isFound }: Target): Promise<Report | undefined> {
    const report = await this.#read(path, isFound ? [] : this.#mcpConfigs);
    const config = report?.kind === "mcp-config" && !isFound ? reread(path) : undefined;
    if (config) this.#mcpConfigs.push([path, decode(config)]);
    if (report && isFound && isForeign(report)) this.#tally.skipped += 1;
    else if (report) this.#print({ file: path === STDIN ? "<stdin>" : path, ...report });
    return report;
  }

  finish(): number {
    this.#progress.clear();
    if (this.format.all) stdout.write(this.format.all(this.#held));
    const output = this.format === FORMATS.pretty ? stdout : stderr;
    output.write(this.#tally.summary(painter(output.color)));
    return this.#tally.exitCode;
  }

  /** A file that cannot be read does not stop the others. A bad option, which would fail them all, does. */
  async #read(path: string, earlierMcpConfigs: Options["earlierMcpConfigs"]): Promise<Report | undefined> {
    const options = { ...(await this.optionsFor(path)), earlierMcpConfigs, excerpts: this.format.needsExcerpts };
    try {
      return await checkFile(path, options, this.#progress);
    } catch (error) {
      this.#progress.clear();
      if (error instanceof TypeError) throw error;
      stderr.write(`turnlint: ${printable(describeFailure(path, error))}\n`);
      this.#tally.unreadable += 1;
      return undefined;
    }
  }

  #print(report: FileReport): void {
    this.#tally.add(report);
    if (this.format.all) this.#held.push(report);
    const text = this.format.each?.(report);
    if (!text) return;
    this.#progress.clear();
    stdout.write(text);
  }
}
