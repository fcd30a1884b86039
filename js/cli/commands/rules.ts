import { parseArgs } from "node:util";
import { rules } from "../../engine/check.js";
import type { Rule } from "../../generated/types.js";
import { painter } from "../../render/text.js";
import { choose, EXIT } from "../command.js";
import { jsonLine, stdout } from "../output.js";

export const help = `\
Lists every issue code by family, with its severity and what it finds.

Usage: turnlint rules [--format pretty|json]

--format json prints one rule a line, with its reason, remedy and sources.
`;

export function run(args: string[]): number {
  const { format } = parseArgs({ args, options: { format: { type: "string", default: "pretty" } } }).values;
  const render = choose("--format", format, { pretty: table, json: (all: Rule[]) => all.map(jsonLine).join("") });
  stdout.write(render(rules()));
  return EXIT.passed;
}

function table(all: Rule[]): string {
  const paint = painter(stdout.color);
  const width = Math.max(...all.map(({ code }) => code.length));
  const row = ({ code, level, summary }: Rule) => `  ${code.padEnd(width)}  ${level.padEnd(7)}  ${summary}\n`;
  const families = [...new Set(all.map(({ family }) => family))];
  const sections = families.map((name) => {
    const rows = all.filter(({ family }) => family === name).map(row);
    return `${paint("bold", name)}\n${rows.join("")}`;
  });
  return sections.join("\n");
}
