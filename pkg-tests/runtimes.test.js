import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { launchChromium, serve } from "./support/browser.js";
import { checkout, Project } from "./support/project.js";

const EXPECTED = "server-call-unanswered /messages/1/content/0";

const project = Project.withTarball().copy(new URL("apps", import.meta.url));
const host = (name) => join(checkout, "pkg-tests/hosts/node_modules/.bin", name);
const prints = (program, args, env) => assert.equal(project.run(program, args, env).trim(), EXPECTED);

test("Node, with import", () => prints(process.execPath, ["script.js"]));

test("Node, with require", () => prints(process.execPath, ["--no-experimental-require-module", "script.cjs"]));

test("Bun", () => prints(host("bun"), ["--no-install", "script.js"], { DO_NOT_TRACK: "1" }));

test("Deno, with no permissions", () => {
  prints(host("deno"), ["run", "script.js"], { DENO_NO_UPDATE_CHECK: "1", DENO_DIR: project.path(".deno") });
});

for (const [format, name] of Object.entries({ esm: "bundle.mjs", cjs: "bundle.cjs" })) {
  test(`an esbuild bundle for Node as ${format}, away from node_modules`, async () => {
    const outfile = new Project().path(name);
    await esbuild.build({ entryPoints: [project.path("script.js")], outfile, bundle: true, platform: "node", format });
    prints(process.execPath, [outfile]);
  });
}

test("workerd, bundled as Wrangler does", async () => {
  await esbuild.build({
    entryPoints: [project.path("worker.js")],
    outdir: project.path("workerd"),
    bundle: true,
    format: "esm",
    conditions: ["workerd", "worker", "browser"],
    loader: { ".wasm": "copy" },
    assetNames: "[name]",
  });
  prints(host("workerd"), ["test", "workerd.capnp"]);
});

describe("in Chromium", () => {
  let browser;
  let server;
  before(async () => {
    [browser, server] = await Promise.all([launchChromium(), serve(project.folder)]);
  });
  after(() => Promise.all([browser?.close(), server?.close()]));

  async function logs(url) {
    const page = await browser.newPage();
    const failure = new Promise((_, reject) => page.on("pageerror", reject));
    const logged = page.waitForEvent("console", (message) => message.type() === "log");
    await page.goto(url);
    assert.equal((await Promise.race([logged, failure])).text(), EXPECTED);
    await page.close();
  }

  test("a plain module script", () => logs(`${server.url}plain.html`));

  test("a Vite build", async () => {
    await vite.build({ root: project.folder, base: "./", logLevel: "error", build: { outDir: "vite" } });
    await logs(`${server.url}vite/`);
  });

  test("Vite's development server", async (t) => {
    const development = await vite.createServer({
      root: project.folder,
      logLevel: "error",
      server: { host: "127.0.0.1", port: 0 },
    });
    t.after(() => development.close());
    await development.listen();
    await logs(development.resolvedUrls.local[0]);
  });

  test("a webpack build", async () => {
    const webpack = createRequire(join(checkout, "pkg-tests/hosts/package.json"))("webpack");
    const output = { path: project.path("webpack"), filename: "script.js" };
    const stats = await promisify(webpack)({
      mode: "production",
      context: project.folder,
      entry: "./script.js",
      output,
    });
    assert.deepEqual(stats.toJson().errors, []);
    project.write("webpack/index.html", '<!doctype html><script src="script.js"></script>');
    await logs(`${server.url}webpack/`);
  });
});
