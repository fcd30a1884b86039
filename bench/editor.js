// The language server and its peer, each asked for a document's diagnostics after an edit.
import { spawn } from "node:child_process";
import { createProtocolConnection } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { sdkSchema } from "./peer.js";
import { CLI } from "./processes.js";

const URI = "untitled:request.json";
const START = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };

/**
 * The real server in its own process. A request for code actions waits for the check, without the pause for typing.
 * @param {string} text
 */
export async function startServer(text) {
  const server = spawn(process.execPath, [CLI, "lsp", "--stdio"], { stdio: ["pipe", "pipe", "inherit"] });
  const connection = createProtocolConnection(server.stdout, server.stdin);
  connection.listen();
  await connection.sendRequest("initialize", { processId: process.pid, rootUri: null, capabilities: {} });
  const textDocument = { uri: URI, languageId: "json", version: 1 };
  await connection.sendNotification("textDocument/didOpen", { textDocument: { ...textDocument, text } });
  return {
    async diagnose() {
      textDocument.version += 1;
      const contentChanges = [{ range: START, text: " " }];
      await connection.sendNotification("textDocument/didChange", { textDocument, contentChanges });
      await connection.sendRequest("textDocument/codeAction", {
        textDocument,
        range: START,
        context: { diagnostics: [] },
      });
    },
    stop: () => server.kill(),
  };
}

/** @param {string} text */
export async function startPeerService(text) {
  const { getLanguageService } = await import("vscode-json-languageservice");
  const service = getLanguageService({});
  service.configure({ schemas: [{ uri: "sdk.json", fileMatch: ["*"], schema: await sdkSchema() }] });
  const document = TextDocument.create(URI, "json", 1, text);
  return () => {
    TextDocument.update(document, [{ range: START, text: " " }], document.version + 1);
    return service.doValidation(document, service.parseJSONDocument(document));
  };
}
