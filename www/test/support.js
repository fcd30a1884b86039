import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { launchChromium, serve } from "../../pkg-tests/support/browser.js";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Serves www/, so that the page stands under the sub-path /dist/, and starts one browser. */
export async function startSite() {
  const server = await serve(fileURLToPath(new URL("..", import.meta.url)));
  const browser = await launchChromium();
  const address = `${server.url}dist/`;

  /** Runs `use` on a fresh page, and fails if the page throws or logs an error meanwhile. */
  async function visit(hash, use, device = DESKTOP) {
    const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...device });
    context.setDefaultTimeout(Number(process.env.PAGE_TIMEOUT ?? 60_000));
    const [requests, errors] = [[], []];
    context.on("request", (request) => requests.push(request.url()));
    const page = await context.newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    try {
      await page.goto(address + hash);
      await page.locator(hash.startsWith("#/example/") ? ".verdict" : ".welcome").waitFor();
      await use(page, { requests, errors });
      assert.deepEqual(errors, []);
    } finally {
      await context.close();
    }
  }

  async function close() {
    await browser.close();
    server.close();
  }

  return { address, visit, close };
}

/** Waits until the report is about the text as it now is. */
export function settled(page) {
  return page.locator('#report[aria-busy="false"]').waitFor();
}

export function editor(page) {
  return page.locator(".editor:not([hidden]) .cm-content");
}

/** Pastes over all that is in the editor. */
export async function paste(page, content) {
  const text = typeof content === "string" ? content : JSON.stringify(content, null, 2);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
  await settled(page);
}

/** Opens a file by its path, or one of this name and content. */
export async function open(page, name, content) {
  await page.evaluate(() => document.querySelector(".verdict")?.remove());
  const file = content === undefined ? name : { name, mimeType: "text/plain", buffer: Buffer.from(content) };
  await page.locator("#file").setInputFiles(file);
  await page.locator(".verdict").waitFor();
  await settled(page);
}

export async function exported(page, item = "Download the text") {
  await page.locator("#export-menu summary").click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText(item).click()]);
  return readFileSync(await download.path());
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Opens the preview of all fixes, unsafe ones included. */
export async function previewAll(page) {
  await press(page, "Fix all");
  await page.getByText("Afterwards:").waitFor();
  const unsafe = page.getByLabel("Include unsafe fixes");
  if (await unsafe.isVisible()) await unsafe.check();
  await page.locator("dialog .primary:enabled").waitFor();
}

export async function applyFix(page) {
  await press(page, "Apply");
  await page.getByText(/^Applied /).waitFor();
  await settled(page);
}

export function codes(page) {
  return page.locator(".finding .code").allTextContents();
}

export function verdict(page) {
  return page.locator(".verdict").innerText();
}

/** The gzipped bytes of all that the first screen fetches: the WebAssembly, and the rest. */
export async function firstLoad(site) {
  const sizes = { own: 0, engine: 0 };
  await site.visit("", async (page, { requests }) => {
    await page.waitForLoadState("networkidle");
    for (const url of new Set(requests.filter((url) => !url.startsWith("blob:")))) {
      const body = await (await fetch(url)).arrayBuffer();
      sizes[url.endsWith(".wasm") ? "engine" : "own"] += gzipSync(body).length;
    }
  });
  return sizes;
}
