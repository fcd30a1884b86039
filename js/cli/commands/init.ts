import { writeFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { check } from "../../engine/check.js";
import { draftPlan, startPlan } from "../../engine/plan.js";
import { printable } from "../../render/text.js";
import { describeFailure, EXIT, readFile } from "../command.js";
import { stderr, stdout } from "../output.js";
import { STDIN } from "../targets.js";

export const help = `\
Writes a plan to start from, and lists what is left for you to decide.

Usage: turnlint init ACTIVATION [--output FILE]
       turnlint init --from CAPTURE [--output FILE]

Activations: server-tools (any mix), web-search-tool, web-fetch-tool, code-execution-tool,
advisor-tool, tool-search-tool, programmatic-tool-calling.

Options:
  --from CAPTURE     Take the models, tools and betas from traffic (- for standard input).
                     Messages, system prompts, metadata, container ids and secrets are left out
  -o, --output FILE  Write a new file instead of standard output
`;

const FLAGS = { from: { type: "string" }, output: { type: "string", short: "o" } } as const;

export async function run(args: string[]): Promise<number> {
  const { values: flags, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const sources = flags.from === undefined ? positionals : [flags.from, ...positionals];
  const [source] = sources;
  if (source === undefined || sources.length > 1) {
    throw new Error("init takes one activation, or --from CAPTURE. `turnlint init --help` lists the activations.");
  }
  const plan = flags.from === undefined ? startPlan(source) : draftPlan(await readCapture(source));
  const text = `${JSON.stringify(plan, null, 2)}\n`;
  if (flags.output === undefined) stdout.write(text);
  else create(flags.output, text);
  stderr.write(openQuestions(text));
  return EXIT.passed;
}

async function readCapture(path: string): Promise<Uint8Array> {
  return path === STDIN ? buffer(process.stdin) : readFile(path);
}

/** An existing plan may have been approved, so it is never overwritten. */
function create(path: string, text: string): void {
  try {
    writeFileSync(path, text, { flag: "wx" });
  } catch (cause) {
    throw new Error(describeFailure(path, cause), { cause });
  }
}

function openQuestions(plan: string): string {
  const errors = check(plan).issues.filter(({ severity }) => severity === "error");
  const lines = errors.map(({ message, help }) => `  - ${printable(message)}\n    ${printable(help)}\n`);
  return `Left for you to decide:\n${lines.join("")}Then check it with \`turnlint --plan FILE\`.\n`;
}
