import assert from "node:assert/strict";
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { transcript } from "./inputs.js";
import { applyFix, exported, firstLoad, open, press, previewAll, settled, startSite, verdict } from "./support.js";

const site = await startSite();
const folder = mkdtempSync(join(tmpdir(), "turnlint-"));
after(() => site.close().then(() => rmSync(folder, { recursive: true })));

test("the first load is at most 500 KB gzipped", async () => {
  const { own, engine } = await firstLoad(site);
  assert.ok(own > 0 && engine > 0 && own + engine <= 500_000, `the page and the engine take ${own + engine} bytes`);
});

test("a 50 MB transcript is opened, fixed and downloaded, identical outside the edits", () =>
  site.visit("", async (page) => {
    const original = transcript(50e6).replaceAll("\n", "\r\n");
    const path = join(folder, "session.jsonl");
    writeFileSync(path, original);
    await page.evaluate(() => {
      const note = () => (window.showedProgress ||= Boolean(document.querySelector("#report progress")));
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    });
    await open(page, path);
    assert.equal(await page.evaluate(() => window.showedProgress), true);
    assert.match(await verdict(page), /Not valid: 2 errors/);

    await page.locator(".finding.error .place").last().click();
    await page.locator(".note", { hasText: "srvtoolu_last" }).waitFor();
    const lastLine = String(original.trimEnd().split("\n").length);
    await page.locator(".cm-gutterElement", { hasText: lastLine }).waitFor();
    await page.locator(".row", { hasText: "ferry times last" }).waitFor();

    await previewAll(page);
    await applyFix(page);
    assert.match(await verdict(page), /^Valid/);
    const expected = original.replace(/,\{"type":"server_tool_use","id":"srvtoolu_(first|last)".*?\}\}/g, "");
    assert.ok(expected.length < original.length);
    assert.ok((await exported(page)).equals(Buffer.from(expected)));

    await page.locator("#undo").click();
    await settled(page);
    assert.match(await verdict(page), /Not valid: 2 errors/);
    await press(page, "Clear");
    await page.locator(".welcome").waitFor();
  }));

test("a file past the limit is refused, and the text stays", () =>
  site.visit("#/example/valid-plan", async (page) => {
    const path = join(folder, "huge.jsonl");
    writeFileSync(path, "");
    truncateSync(path, 250_000_001);
    await page.locator("#file").setInputFiles(path);
    await page.getByText("The page takes files of up to 250 MB.").waitFor();
    assert.match(await verdict(page), /Read as a plan/);
  }));
