import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { createConnection } from "vscode-languageserver/node";
import { Configs } from "../../config/files.js";
import type { Host } from "../../lsp/host.js";
import { serve } from "../../lsp/server.js";
import { EXIT } from "../command.js";

export const help = `\
Runs the language server on standard input and output. An editor starts it.

Usage: turnlint lsp --stdio

Each file is checked under the nearest turnlint.json, as on the command line.
`;

const host: Host = {
  async optionsFor(uri) {
    if (!uri.startsWith("file:")) return {};
    const filename = fileURLToPath(uri);
    // Read afresh each time, as not every editor reports changes to files.
    return { ...(await new Configs().optionsFor(filename)), filename };
  },
  pageOf(code) {
    const page = join(__dirname, "../docs/rules", `${code}.md`);
    return existsSync(page) ? pathToFileURL(page).href : undefined;
  },
};

export function run(args: string[]): number {
  // The connection reads --clientProcessId itself, and ends the process when the editor is gone.
  parseArgs({ args, options: { stdio: { type: "boolean" }, clientProcessId: { type: "string" } } });
  serve(createConnection(process.stdin, process.stdout), host);
  return EXIT.passed;
}
