// The editor integrations, as the packed package has them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { build } from "esbuild";
import { FAULT_CODE, faulty } from "../js/test/support.js";
import { launchChromium, serve } from "./support/browser.js";
import { Project } from "./support/project.js";

const project = Project.withTarball();

/** Runs in the page. */
function diagnosticsFromWorker(text) {
  const { port1: port, port2 } = new MessageChannel();
  const send = (message) => port.postMessage({ jsonrpc: "2.0", ...message });
  const textDocument = { uri: "memory:request.json", languageId: "json", version: 1, text };
  const worker = new Worker("lsp/worker.js", { type: "module" });
  worker.postMessage(null, [port2]);
  send({ id: 1, method: "initialize", params: { capabilities: {} } });
  return new Promise((resolve, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message));
    port.onmessage = ({ data }) => {
      if (data.id === 1) send({ method: "textDocument/didOpen", params: { textDocument } });
      else resolve(data.params.diagnostics);
    };
  });
}

test("the language server runs in a web worker", { timeout: 120_000 }, async (t) => {
  const docs = readFileSync(new URL("../docs/editors.md", import.meta.url), "utf8");
  const worker = project.write("worker.js", /```js\n(.*?)```/s.exec(docs)[1]);
  await build({ entryPoints: [worker], outdir: project.path("site/lsp"), bundle: true, format: "esm" });
  project.write("site/turnlint.wasm", readFileSync(project.path("node_modules/turnlint/dist/turnlint.wasm")));
  project.write("site/index.html", "<!doctype html>");

  const site = await serve(project.path("site"));
  t.after(site.close);
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(site.url);
  const diagnostics = await page.evaluate(diagnosticsFromWorker, JSON.stringify(faulty()));
  assert.deepEqual(
    diagnostics.map(({ code }) => code),
    [FAULT_CODE],
  );
});

test("installing the package does not install ESLint", () => {
  const { packages } = JSON.parse(readFileSync(project.path("package-lock.json"), "utf8"));
  assert.deepEqual(
    Object.keys(packages).filter((name) => name.includes("eslint")),
    [],
  );
});
