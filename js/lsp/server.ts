// Connects the protocol's messages to the engine. It knows no transport and no file system.
import {
  type ClientCapabilities,
  CodeActionKind,
  type Connection,
  DidChangeWatchedFilesNotification,
  type ServerCapabilities,
  type TextDocumentIdentifier,
  TextDocumentSyncKind,
  TextDocuments,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { type Choice, codeActions, FIX_ALL, withEdit } from "./actions.js";
import { completionsAt, hoverAt, linksAt } from "./cursor.js";
import { toDiagnostics } from "./diagnostics.js";
import type { Host } from "./host.js";
import { outline } from "./outline.js";
import { Verdicts } from "./verdicts.js";

/** Milliseconds without typing before a check. */
const PAUSE = 120;
/** A config, or the plan that one names. */
const SETTING_FILES = "**/*.{json,jsonc,yaml,yml}";

const capabilities: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  hoverProvider: true,
  completionProvider: { triggerCharacters: ['"'] },
  definitionProvider: true,
  referencesProvider: true,
  documentSymbolProvider: { label: "turnlint" },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL], resolveProvider: true },
};

/** Serves an editor over a connection made by `vscode-languageserver`'s `createConnection`, for Node or a worker. */
export function serve(connection: Connection, host: Host = {}): void {
  const documents = new TextDocuments(TextDocument);
  const verdicts = new Verdicts(host);
  let client: ClientCapabilities = {};

  /** A handler for requests about one open document. */
  function about<Params extends { textDocument: TextDocumentIdentifier }, Result>(
    answer: (document: TextDocument, params: Params) => Result,
  ): (params: Params) => Result | null {
    return (params) => {
      const document = documents.get(params.textDocument.uri);
      return document ? answer(document, params) : null;
    };
  }

  connection.onInitialize((params) => {
    client = params.capabilities;
    return { capabilities, serverInfo: { name: "turnlint", version: VERSION } };
  });
  connection.onInitialized(() => {
    if (!client.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    connection.client.register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: SETTING_FILES }] });
  });
  connection.onHover(about(async (document, { position }) => hoverAt(document, position, await verdicts.of(document))));
  connection.onCompletion(about((document, { position }) => completionsAt(document, position, client)));
  connection.onDefinition(about((document, { position }) => linksAt(document, position).definitions));
  connection.onReferences(about((document, { position }) => linksAt(document, position).references));
  connection.onDocumentSymbol(about(outline));
  connection.onCodeAction(
    about(async (document, params) => {
      const verdict = await verdicts.of(document);
      const actions = codeActions(document, params, verdict);
      const asksLater = client.textDocument?.codeAction?.resolveSupport?.properties.includes("edit");
      return asksLater ? actions : actions.map((action) => withEdit(document, action, verdict));
    }),
  );
  connection.onCodeActionResolve(async (action) => {
    const document = documents.get((action.data as Choice).uri);
    return document ? withEdit(document, action, await verdicts.of(document)) : action;
  });

  keepDiagnosticsFresh(connection, documents, verdicts, host);
  documents.listen(connection);
  connection.listen();
}

function keepDiagnosticsFresh(
  connection: Connection,
  documents: TextDocuments<TextDocument>,
  verdicts: Verdicts,
  host: Host,
): void {
  const timers = new Map<string, ReturnType<typeof setTimeout>>();

  async function publish(document: TextDocument): Promise<void> {
    const verdict = await verdicts.of(document);
    const { uri, version } = document;
    if (documents.get(uri) !== document) return;
    await connection.sendDiagnostics({ uri, version, diagnostics: toDiagnostics(document, verdict, host) });
  }

  function schedule(document: TextDocument): void {
    clearTimeout(timers.get(document.uri));
    const run = () => publish(document).catch((error: Error) => connection.console.error(error.message));
    timers.set(document.uri, setTimeout(run, PAUSE));
  }

  const scheduleAll = () => documents.all().forEach(schedule);
  documents.onDidChangeContent(({ document }) => schedule(document));
  documents.onDidSave(scheduleAll);
  connection.onDidChangeWatchedFiles(scheduleAll);
  documents.onDidClose(({ document: { uri } }) => {
    clearTimeout(timers.get(uri));
    timers.delete(uri);
    connection.sendDiagnostics({ uri, diagnostics: [] });
  });
}
