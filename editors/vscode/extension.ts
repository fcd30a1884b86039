// Starts the bundled language server in VS Code's own Node.
import { commands, type ExtensionContext } from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";

const LANGUAGES = ["json", "jsonc", "jsonl", "yaml", "sse"];
const SCHEMES = ["file", "untitled"];

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const server = { module: context.asAbsolutePath("dist/cli.cjs"), args: ["lsp"], transport: TransportKind.stdio };
  const documentSelector = LANGUAGES.flatMap((language) => SCHEMES.map((scheme) => ({ language, scheme })));
  client = new LanguageClient("turnlint", server, { documentSelector });
  context.subscriptions.push(
    commands.registerCommand("turnlint.restart", () => client?.restart()),
    commands.registerCommand("turnlint.fixAll", () => {
      return commands.executeCommand("editor.action.sourceAction", { kind: "source.fixAll.turnlint", apply: "first" });
    }),
  );
  await client.start();
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
