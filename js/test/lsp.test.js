import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fix } from "turnlint";
import { TextDocument } from "vscode-languageserver-textdocument";
import { Editor, rangeOf } from "./lsp-client.js";
import { FAULT_CODE, faulty, folderWith, reportsOf, sound } from "./support.js";

const open = (editor, text) => editor.open(folderWith({}), "request.json", text);
const pretty = (value) => JSON.stringify(value, null, 2);
const codes = (diagnostics) => diagnostics.map(({ code }) => code);
const at = (document, text) => ({ position: rangeOf(document, text).start });
const applied = (document, action) => TextDocument.applyEdits(document, action.edit.changes[document.uri]);

const misnamed = {
  ...sound,
  system: "🌊",
  tools: [
    { type: "web_search_20250305", name: "search" },
    { type: "web_fetch_20250910", name: "fetch" },
  ],
};

const answered = faulty();
answered.messages[1].content.push({ type: "web_search_tool_result", tool_use_id: "srvtoolu_01", content: [] });

test("diagnostics equal the CLI's, under a config, after emoji, with CRLF and with a byte order mark", async (t) => {
  const editor = await Editor.start(t);
  const request = { ...misnamed, ...faulty(), tools: misnamed.tools, later_field: 1 };
  const texts = {
    "line.json": JSON.stringify(request),
    "crlf.json": pretty(request).replaceAll("\n", "\r\n"),
    "log.jsonl": `${JSON.stringify(faulty("srvtoolu_1"))}\n${JSON.stringify(misnamed)}\n`,
  };
  const folder = folderWith({ ...texts, "turnlint.json": { rules: { [FAULT_CODE]: "warning" } } });
  const severities = { error: 1, warning: 2, info: 3 };
  for (const [name, text] of Object.entries(texts)) {
    const [report] = reportsOf([name], { cwd: folder });
    const expected = [...report.issues, ...report.coverage_gaps].map(({ code, severity, message, range }) => {
      return [code, severities[severity] ?? 4, message, text.slice(range.start.offset, range.end.offset)];
    });
    assert.ok(expected.some(([code, severity]) => code === FAULT_CODE && severity === 2));
    for (const mark of ["", "\ufeff"]) {
      const { document, diagnostics } = await editor.open(folder, name, mark + text);
      const shown = diagnostics.map(({ code, severity, message, range }) => {
        return [code, severity, message.split("\n")[0], document.getText(range)];
      });
      assert.deepEqual(shown, expected, name);
      assert.deepEqual(
        await editor.notify(document, "textDocument/didClose", { textDocument: { uri: document.uri } }),
        [],
      );
    }
  }
});

test("a diagnostic has its related place and its page", async (t) => {
  const editor = await Editor.start(t);
  const { document, diagnostics } = await open(editor, pretty(faulty()));
  const [{ relatedInformation, codeDescription }] = diagnostics;
  assert.match(document.getText(relatedInformation[0].location.range), /Go on/);
  assert.ok(readFileSync(new URL(codeDescription.href), "utf8").includes(FAULT_CODE));
});

test("files that are not ours get nothing, even when they are broken", async (t) => {
  const editor = await Editor.start(t);
  for (const text of ['{ "name": "app", "type": "module" }', '{ "name": "app", "type": ', "", "on: push\n"]) {
    const { document, diagnostics } = await open(editor, text);
    const position = document.positionAt(text.length - 3);
    assert.deepEqual(diagnostics, []);
    assert.equal(await editor.ask(document, "hover", { position }), null);
    assert.deepEqual(await editor.ask(document, "completion", { position }), []);
    assert.deepEqual(await editor.ask(document, "documentSymbol"), []);
  }
});

test("a half-typed member adds one syntax error, and its own fault only once it is whole", async (t) => {
  const editor = await Editor.start(t);
  const { document, diagnostics } = await open(editor, pretty({ ...answered, tools: misnamed.tools.slice(0, 1) }));
  assert.deepEqual(codes(diagnostics), ["tool-name-wrong"]);
  const type = async (text) => {
    const { start } = rangeOf(document, '\n          "tool_use_id"');
    return codes(await editor.edit(document, { start, end: start }, text)).sort();
  };
  for (const text of ['"', "cache_control", '"', ": {", '"type": "eph', 'emeral", "ttl": 5}']) {
    assert.deepEqual(await type(text), ["syntax-error", "tool-name-wrong"], text);
  }
  assert.deepEqual(await type(","), ["field-wrong-type", "tool-name-wrong"]);
});

test("a changed config takes effect, and a broken one is shown", async (t) => {
  const editor = await Editor.start(t);
  const folder = folderWith({});
  const { document } = await editor.open(folder, "a.json", pretty(faulty()));
  const withConfig = (config) => {
    writeFileSync(join(folder, "turnlint.json"), config);
    return editor.notify(document, "workspace/didChangeWatchedFiles", { changes: [] });
  };
  assert.deepEqual(await withConfig(pretty({ rules: { [FAULT_CODE]: "off" } })), []);
  const broken = pretty({ rule: {} });
  assert.match((await withConfig(broken))[0].message, /^Not checked: .*turnlint\.json:2:3: .*rules/);
  assert.deepEqual((await editor.open(folder, "package.json", "{}")).diagnostics, []);
  const { diagnostics } = await editor.open(folder, "turnlint.json", broken);
  assert.deepEqual(diagnostics[0].range.start, { line: 1, character: 2 });
});

test("hover explains a word, and the finding on it", async (t) => {
  const editor = await Editor.start(t);
  const { document } = await open(editor, JSON.stringify(misnamed));
  const word = await editor.ask(document, "hover", at(document, "web_fetch_20250910"));
  assert.match(word.contents.value, /Its `name` is `web_fetch`/);
  assert.equal(document.getText(word.range), "web_fetch_20250910");
  const finding = await editor.ask(document, "hover", at(document, 'fetch"'));
  assert.match(finding.contents.value, /tool-name-wrong.*Sources: \[/s);
});

test("completion is plain text or a snippet, as the editor can take", async (t) => {
  const rich = await Editor.start(t, { textDocument: { completion: { completionItem: { snippetSupport: true } } } });
  const text = '{ "system": "🌊", "tools": [{ "type": "web_search_20250305", "allo" }] }';
  for (const [client, value] of [
    [await Editor.start(t), "[]"],
    [rich, "[$0]"],
  ]) {
    const { document } = await open(client, text);
    const items = await client.ask(document, "completion", at(document, '" }'));
    const { textEdit, filterText } = items.find(({ label }) => label === "allowed_domains");
    assert.equal(TextDocument.applyEdits(document, [textEdit]), text.replace('"allo"', `"allowed_domains": ${value}`));
    assert.ok(filterText.startsWith('"allo'));
  }
});

test("definition leads from a result to its call and back", async (t) => {
  const editor = await Editor.start(t);
  const { document } = await open(editor, pretty(answered));
  const [call] = await editor.ask(document, "definition", at(document, "srvtoolu_01"));
  assert.equal(call.range.start.line, rangeOf(document, '"id"').start.line);
  const [result] = await editor.ask(document, "definition", { position: call.range.start });
  assert.deepEqual(result.range, rangeOf(document, '"srvtoolu_01"'));
  const references = await editor.ask(document, "references", { position: call.range.start, context: {} });
  assert.deepEqual(references, [call, result]);
});

test("the outline has turns, with calls and results inside them", async (t) => {
  const editor = await Editor.start(t);
  const { document } = await open(editor, pretty(answered));
  const turns = await editor.ask(document, "documentSymbol");
  const names = (symbols) => symbols.map(({ name }) => name);
  assert.deepEqual(names(turns), ["user", "assistant", "user"]);
  assert.deepEqual(names(turns[1].children), ["web_search", "web_search result"]);
  assert.match(turns[1].children[0].detail, /^complete/);
  assert.equal(JSON.parse(document.getText(turns[1].children[0].range)).id, "srvtoolu_01");
});

test("a quick fix repairs its own issue, and fix-all does what `fix` does", async (t) => {
  const editor = await Editor.start(t);
  const text = pretty(misnamed).replaceAll("\n", "\r\n");
  const { document, diagnostics } = await open(editor, text);
  const actionsAt = (range, only) => editor.ask(document, "codeAction", { range, context: { diagnostics, only } });

  const [own, all] = await actionsAt(rangeOf(document, '"fetch"'));
  assert.equal(applied(document, own), text.replace('"fetch"', '"web_fetch"'));
  assert.deepEqual(own.diagnostics, [diagnostics.findLast(({ code }) => code === "tool-name-wrong")]);
  assert.equal(applied(document, all), fix(text).output);

  const elsewhere = rangeOf(document, "Hello");
  assert.deepEqual(await actionsAt(elsewhere), []);
  const [onSave] = await actionsAt(elsewhere, ["source.fixAll"]);
  assert.equal(applied(document, onSave), text.replace('"fetch"', '"web_fetch"').replace('"search"', '"web_search"'));
});

test("an edit is worked out when the editor asks for it, unless the text has changed since", async (t) => {
  const lazy = await Editor.start(t, { textDocument: { codeAction: { resolveSupport: { properties: ["edit"] } } } });
  const { document, diagnostics } = await open(lazy, pretty(misnamed));
  const [action] = await lazy.ask(document, "codeAction", { range: diagnostics[0].range, context: { diagnostics } });
  const resolve = () => lazy.connection.sendRequest("codeAction/resolve", action);
  assert.equal(action.edit, undefined);
  assert.match(applied(document, await resolve()), /"name": "web_search"/);
  await lazy.edit(document, rangeOf(document, "Hello"), "Hi");
  assert.equal((await resolve()).edit, undefined);
});
