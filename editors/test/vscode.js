// Run by `npm run test:editors`. The steps share one window, and each goes on from the last.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, describe, test } from "node:test";
import { folderWith } from "../../js/test/support.js";
import { launchChromium } from "../../pkg-tests/support/browser.js";
import { FIXED, SAMPLE } from "./sample.js";

const workspace = folderWith({ "request.json": SAMPLE });
const home = folderWith({
  "config.yaml": "auth: none\nbind-addr: 127.0.0.1:0\n",
  "User/settings.json": {
    "workbench.startupEditor": "none",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "chat.disableAIFeatures": true,
    "extensions.autoCheckUpdates": false,
    "extensions.autoUpdate": false,
    "json.schemaDownload.enable": false,
    "files.autoSave": "off",
    "editor.codeActionsOnSave": { "source.fixAll.turnlint": "explicit" },
  },
});
const flags = ["--config", join(home, "config.yaml"), "--user-data-dir", home, "--extensions-dir", join(home, "added")];
// An empty gallery keeps the editor from looking for extensions online.
const env = { ...process.env, XDG_DATA_HOME: home, EXTENSIONS_GALLERY: "{}" };
let server;
let browser;
let page;

async function startCodeServer() {
  const quiet = ["--disable-telemetry", "--disable-update-check", "--disable-workspace-trust"];
  server = spawn("code-server", [...flags, ...quiet], { env, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  for await (const line of createInterface({ input: server.stdout })) {
    const [, address] = /listening on (http\S+)/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error("code-server ended before it listened");
}

const shown = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

async function choose(input, row) {
  await page.keyboard.press("F1");
  await page.locator(".quick-input-box input").fill(input);
  await shown(".quick-input-list .monaco-list-row.focused", row);
  await page.keyboard.press("Enter");
}
const command = (title) => choose(`>${title}`, title);

/** Puts the cursor just after the first place where some text stands. */
async function moveAfter(text) {
  const lines = SAMPLE.slice(0, SAMPLE.indexOf(text) + text.length).split("\r\n");
  await choose(`:${lines.length}:${lines.at(-1).length + 1}`, String(lines.length));
}

describe("VS Code, with only the .vsix installed", () => {
  before(async () => {
    execFileSync("code-server", [...flags, "--install-extension", process.env.TURNLINT_VSIX], { env });
    const address = await startCodeServer();
    server.stdout.resume();
    browser = await launchChromium();
    page = await browser.newPage({ viewport: { width: 1400, height: 800 } });
    page.setDefaultTimeout(60_000);
    await page.goto(`${address}?folder=${workspace}`);
    await page.getByRole("treeitem", { name: "request.json" }).dblclick();
  });

  after(async () => {
    if (process.env.SCREENSHOT) await page?.screenshot({ path: process.env.SCREENSHOT });
    await browser?.close();
    if (!server) return;
    process.kill(-server.pid);
    await once(server, "exit");
  });

  test("the fault is listed at its place", async () => {
    await page.locator(".squiggly-error").waitFor();
    await command("View: Focus Problems");
    const column = SAMPLE.split("\r\n")[3].indexOf('"search"') + 1;
    await shown(".markers-panel .monaco-list-row", new RegExp(`tool-name-wrong.*Ln 4, Col ${column}\\]`));
  });

  test("hover explains a tool type", async () => {
    await moveAfter("web_search_2025");
    await command("Show or Focus Hover");
    await shown(".monaco-hover", "Basic web search");
    await page.keyboard.press("Escape");
  });

  test("a result leads to its call", async () => {
    await moveAfter('"tool_use_id": "srv');
    await page.keyboard.press("F12");
    await shown(".statusbar-item", "Ln 8,");
  });

  test("the outline has the call", async () => {
    await choose("@web_search result", "web_search result");
    await shown(".statusbar-item", "Ln 9,");
  });

  test("a quick fix repairs the fault, and so does saving", async () => {
    await moveAfter('"name": "sea');
    await page.keyboard.press("Control+.");
    await shown(".action-widget .monaco-list-row.focused");
    await page.keyboard.press("Enter");
    await page.locator(".squiggly-error").waitFor({ state: "detached" });

    await page.keyboard.press("Control+z");
    await page.locator(".squiggly-error").waitFor();
    await page.keyboard.type("x");
    await page.keyboard.press("Control+s");
    await page.locator(".tab.dirty").waitFor({ state: "detached" });
    assert.equal(readFileSync(join(workspace, "request.json"), "utf8"), FIXED);
  });

  test("typing offers the fields of the tool's version", async () => {
    await moveAfter('"web_search_20250305",');
    await page.keyboard.type(' "max_u', { delay: 50 });
    await shown(".suggest-widget .monaco-list-row.focused", "max_uses");
    await page.keyboard.press("Enter");
    await page.keyboard.type("3");
    await shown(".view-line", /"max_uses":\s3,\s"name"/);
  });
});
