import assert from "node:assert/strict";
import { after, test } from "node:test";
import { serve } from "../../pkg-tests/support/browser.js";
import { assistant, request, search, text, user } from "./inputs.js";
import { applyFix, editor, paste, previewAll, startSite } from "./support.js";

const site = await startSite();
after(site.close);

const MARKUP = '<img src="canary.png"><a href="https://example.com/canary">canary</a>';
const WITH_MARKUP = request([
  user(MARKUP),
  assistant(text(MARKUP), { ...search(MARKUP), input: { query: MARKUP } }),
  user("On."),
]);

test("pasted text stays text, and reaches no request, address or storage", () =>
  site.visit("#/example/valid-plan", async (page, { requests }) => {
    await paste(page, WITH_MARKUP);
    await page.locator(".row", { hasText: "<img" }).first().waitFor();
    await page.locator(".finding", { hasText: "<img" }).first().waitFor();
    await previewAll(page);
    assert.equal(await page.locator('[src*="canary"], [href*="canary"]').count(), 0);
    await applyFix(page);

    assert.equal(page.url(), site.address);
    const isOwnFile = (url) => /^(|icon\.svg|assets\/[\w.-]+)$/.test(url.replace(site.address, ""));
    assert.deepEqual(
      requests.filter((url) => !url.startsWith("blob:") && !isOwnFile(url)),
      [],
    );
    const stored = await page.evaluate(async () => [
      ...Object.keys(localStorage),
      ...Object.keys(sessionStorage),
      ...(await indexedDB.databases()),
      ...(await caches.keys()),
      ...[document.cookie, history.state].filter(Boolean),
    ]);
    assert.deepEqual(stored, []);
    assert.equal(await editor(page).getAttribute("spellcheck"), "false");
  }));

test("the policy keeps the page and its worker from another origin", async (context) => {
  const other = await serve(import.meta.dirname);
  context.after(other.close);
  await site.visit("#/example/valid-plan", async (page, { errors }) => {
    const reach = (url) =>
      fetch(url, { mode: "no-cors" }).then(
        () => "reached",
        () => "blocked",
      );
    for (const scope of [page, page.workers()[0]]) {
      assert.equal(await scope.evaluate(reach, site.address), "reached");
      assert.equal(await scope.evaluate(reach, `${other.url}inputs.js`), "blocked");
    }
    await page.close();
    assert.match(errors.splice(0).join(), /Content Security Policy/);
  });
});
