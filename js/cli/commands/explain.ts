import { buffer } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { explain } from "../../engine/explain.js";
import type { Explanation } from "../../generated/types.js";
import { painter } from "../../render/text.js";
import { choose, EXIT } from "../command.js";
import { jsonLine, stderr, stdout } from "../output.js";

export const help = `\
Explains the API's error text, an issue code or an in-band error code.

Usage: turnlint explain [TEXT|CODE|-] [--format pretty|json]

With no text, it reads standard input, which spares quoting: pbpaste | turnlint explain
The error may stand inside a log line, a stack trace or a gateway's JSON.

Exit 0: explained. 1: not known. 2: could not run.
`;

const WIDEST = 100;

export async function run(args: string[]): Promise<number> {
  const options = { format: { type: "string", default: "pretty" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const render = choose("--format", values.format, {
    pretty,
    json: (all: Explanation[]) => all.map(jsonLine).join(""),
  });
  if (positionals.length === 0 && process.stdin.isTTY) throw new Error("explain needs a text or a code. See --help.");

  const query = positionals.join(" ");
  const explanations = explain(query === "" || query === "-" ? await buffer(process.stdin) : query);
  if (explanations.length === 0) {
    stderr.write(
      "turnlint does not know this text. Check the request itself, or list the codes with `turnlint rules`.\n",
    );
    return EXIT.failed;
  }
  stdout.write(render(explanations));
  return EXIT.passed;
}

function pretty(explanations: Explanation[]): string {
  const paint = painter(stdout.color);
  const place = explanations[0]?.place;
  const opening = [
    place && `\`${place.path}\` is ${place.meaning}.`,
    explanations.length > 1 && `This text has ${explanations.length} possible causes. Check the request to see which.`,
  ];
  const sections = explanations.map(({ code, summary, cause, remedy, sources }) => {
    const rows = [row("cause", cause), row("remedy", remedy), ...sources.map(({ url }) => row("source", url))];
    return `${paint("bold", `${code}: ${summary}`)}\n${rows.join("")}`;
  });
  return [...opening.flatMap((line) => (line ? `${line}\n` : [])), ...sections].join("\n");
}

/** A label, and its text wrapped beside it. */
function row(label: string, text: string): string {
  const margin = 10;
  const columns = stdout.terminal ? stdout.terminal.columns : 0;
  const width = Math.max(20, Math.min(WIDEST, columns || WIDEST) - margin);
  const lines = text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, "g")) ?? [];
  return `${`  ${label}`.padEnd(margin)}${lines.join(`\n${" ".repeat(margin)}`)}\n`;
}
