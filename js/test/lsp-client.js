// An editor's side of the protocol, talking to the built CLI in a process of its own.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createProtocolConnection } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { CLI } from "./support.js";

const PATIENCE = 30_000;

export class Editor {
  #published = new EventEmitter();

  /** Starts a server that is stopped when the test ends. */
  static async start(test, capabilities = {}) {
    const editor = new Editor();
    test.after(async () => assert.equal(await editor.stop(), 0));
    await editor.connection.sendRequest("initialize", { processId: process.pid, rootUri: null, capabilities });
    await editor.connection.sendNotification("initialized", {});
    return editor;
  }

  constructor() {
    this.server = spawn(process.execPath, [CLI, "lsp", "--stdio"], { stdio: ["pipe", "pipe", "inherit"] });
    this.connection = createProtocolConnection(this.server.stdout, this.server.stdin);
    this.connection.onNotification("textDocument/publishDiagnostics", ({ uri, diagnostics }) => {
      this.#published.emit(uri, diagnostics);
    });
    this.connection.listen();
  }

  /** Opens a text, and gives it with its first diagnostics. */
  async open(folder, name, text) {
    const document = TextDocument.create(pathToFileURL(join(folder, name)).href, "json", 1, text);
    const textDocument = { uri: document.uri, languageId: "json", version: 1, text };
    return { document, diagnostics: await this.notify(document, "textDocument/didOpen", { textDocument }) };
  }

  /** Makes one edit, and gives the diagnostics that follow. */
  edit(document, range, text) {
    TextDocument.update(document, [{ range, text }], document.version + 1);
    const textDocument = { uri: document.uri, version: document.version };
    return this.notify(document, "textDocument/didChange", { textDocument, contentChanges: [{ range, text }] });
  }

  /** Sends a notification, and gives the document's next diagnostics. */
  notify(document, method, params) {
    this.connection.sendNotification(method, params);
    return once(this.#published, document.uri, { signal: AbortSignal.timeout(PATIENCE) }).then(([found]) => found);
  }

  ask(document, method, params) {
    return this.connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: document.uri }, ...params });
  }

  /** Gives the server's exit code. */
  async stop() {
    await this.connection.sendRequest("shutdown");
    this.connection.sendNotification("exit");
    const [code] = await once(this.server, "exit");
    this.connection.dispose();
    return code;
  }
}

/** The range of the last place where some text stands. */
export function rangeOf(document, text) {
  const start = document.getText().lastIndexOf(text);
  return { start: document.positionAt(start), end: document.positionAt(start + text.length) };
}
