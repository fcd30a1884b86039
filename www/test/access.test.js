import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { STATES } from "./states.js";
import { DESKTOP, PHONE, settled, startSite, verdict } from "./support.js";

const site = await startSite();
after(site.close);

async function violations(page) {
  const found = await page.evaluate(async () => (await window.axe.run({ resultTypes: ["violations"] })).violations);
  return found.flatMap(({ id, nodes }) => nodes.map(({ target, any }) => `${id} at ${target}: ${any[0]?.message}`));
}

for (const [name, [address, reach]] of Object.entries(STATES)) {
  test(`"${name}" has no axe violation and no sideways scroll, at both widths and in both themes`, () =>
    site.visit(address, async (page) => {
      await reach?.(page);
      await page.evaluate(axe.source);
      for (const { viewport } of [DESKTOP, PHONE]) {
        await page.setViewportSize(viewport);
        for (const colorScheme of ["light", "dark"]) {
          await page.emulateMedia({ colorScheme });
          assert.deepEqual(await violations(page), [], `${colorScheme}, ${viewport.width} wide`);
        }
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
      }
    }));
}

test("the theme follows the system until it is switched", () =>
  site.visit("", async (page) => {
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const light = await background();
    await page.emulateMedia({ colorScheme: "dark" });
    assert.notEqual(await background(), light);
    await page.locator("#theme").click();
    assert.equal(await background(), light);
  }));

test("the keyboard alone opens an example, goes to its issue, reads the rule and fixes it", () =>
  site.visit("", async (page) => {
    const tabTo = async (selector) => {
      for (let presses = 0; presses < 60; presses++) {
        await page.keyboard.press("Tab");
        if ((await page.locator(`${selector}:focus`).count()) > 0) return;
      }
      assert.fail(`Tab never reached ${selector}`);
    };
    await tabTo('.welcome [href$="stuck-conversation"]');
    await page.keyboard.press("Enter");
    await page.locator(".verdict").waitFor();
    await tabTo(".cm-content");
    await page.keyboard.press("F8");
    await page.locator(".spotlight", { hasText: "server_tool_use" }).first().waitFor();

    await tabTo(".finding .code");
    await page.keyboard.press("Enter");
    await page.locator(".rule:focus").waitFor();
    await page.keyboard.press("Escape");
    await tabTo(".finding .fix");
    await page.keyboard.press("Enter");
    await page.locator("dialog .primary:focus").waitFor();
    await page.keyboard.press("Enter");
    await page.getByText(/^Applied /).waitFor();
    await settled(page);
    assert.match(await verdict(page), /^Valid/);
    await page.keyboard.press("ControlOrMeta+z");
    await page.locator(".note.error").waitFor();
  }));
