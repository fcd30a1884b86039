#!/usr/bin/env node
import { printable } from "../render/text.js";
import { type Command, EXIT } from "./command.js";
import { stderr, stdout } from "./output.js";

/** Each subcommand is loaded only when it is run. */
const COMMANDS: Record<string, { summary: string; load: () => Promise<Command> }> = {
  check: { summary: "Check files, folders or standard input (the default)", load: () => import("./commands/check.js") },
  init: { summary: "Write a plan to start from", load: () => import("./commands/init.js") },
  fix: { summary: "Repair a request, a conversation or a transcript", load: () => import("./commands/fix.js") },
  explain: { summary: "Explain an API error or an issue code", load: () => import("./commands/explain.js") },
  rules: { summary: "List every issue code", load: () => import("./commands/rules.js") },
  lsp: { summary: "Run the language server for an editor", load: () => import("./commands/lsp.js") },
};

async function main(args: string[]): Promise<number> {
  const [first = ""] = args;
  if (first === "--version" || first === "-V") {
    stdout.write(`turnlint ${VERSION}\n`);
    return EXIT.passed;
  }
  const named = Object.hasOwn(COMMANDS, first) ? COMMANDS[first] : undefined;
  const command = await (named?.load() ?? import("./commands/check.js"));
  if (args.includes("--help") || args.includes("-h") || first === "help") {
    stdout.write(named ? command.help : `${command.help}\n${commandList()}`);
    return EXIT.passed;
  }
  return command.run(named ? args.slice(1) : args);
}

function commandList(): string {
  const rows = Object.entries(COMMANDS).map(([name, { summary }]) => `  ${name.padEnd(9)}${summary}\n`);
  return `Commands (each takes --help):\n${rows.join("")}`;
}

/** Node's own text for an unknown flag goes on to advise on file names that start with a dash. */
function complaint({ code, message }: NodeJS.ErrnoException): string {
  return code === "ERR_PARSE_ARGS_UNKNOWN_OPTION" ? `${message.split(". ")[0]}. See --help.` : message;
}

main(process.argv.slice(2)).then(
  (code) => {
    process.exitCode = code;
  },
  (error: Error) => {
    stderr.write(`turnlint: ${printable(complaint(error))}\n`);
    process.exitCode = EXIT.couldNotRun;
  },
);
