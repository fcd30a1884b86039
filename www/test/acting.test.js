import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { check, fix } from "turnlint";
import { assistant, everyState, request, search, stuck, text, user } from "./inputs.js";
import {
  applyFix,
  codes,
  editor,
  exported,
  open,
  paste,
  press,
  previewAll,
  settled,
  startSite,
  verdict,
} from "./support.js";

const site = await startSite();
after(site.close);

const TWO_FAULTS = JSON.stringify(
  request([...stuck("one").messages, assistant(text("Again."), search("two")), user("Well?")]),
  null,
  2,
);
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("one fix is previewed, can be cancelled, changes only its issue, and can be undone", () =>
  site.visit("", async (page) => {
    await paste(page, TWO_FAULTS);
    const preview = async () => {
      await page.locator(".finding.error .fix").last().click();
      await page.locator("del", { hasText: "srvtoolu_two" }).waitFor();
    };
    await preview();
    await press(page, "Cancel");
    assert.equal(String(await exported(page)), TWO_FAULTS);

    await preview();
    await applyFix(page);
    const fixed = String(await exported(page));
    assert.deepEqual([fixed.includes("srvtoolu_one"), fixed.includes("srvtoolu_two")], [true, false]);
    await page.locator("#undo").click();
    assert.equal(String(await exported(page)), TWO_FAULTS);
  }));

test("fixing all gives the engine's output, and keeps a file's byte order mark and line endings", () =>
  site.visit("", async (page) => {
    const saved = Buffer.from(`\ufeff${TWO_FAULTS.replaceAll("\n", "\r\n")}`);
    await open(page, "request.json", saved);
    await previewAll(page);
    await applyFix(page);
    assert.match(await verdict(page), /^Valid/);
    assert.deepEqual(await exported(page), fix(saved, { unsafe: true }).output);
    await page.locator("#toast").getByRole("button", { name: "Undo" }).click();
    assert.deepEqual(await exported(page), saved);
  }));

test("unsafe fixes can be left out", () =>
  site.visit("#/example/stuck-conversation", async (page) => {
    await previewAll(page);
    await page.getByLabel("Include unsafe fixes").uncheck();
    await page.getByText("1 unsafe fix left out").waitFor();
    assert.equal(await page.getByRole("button", { name: "Apply" }).isDisabled(), true);
  }));

test("the text and the report can be copied and downloaded", () =>
  site.visit("", async (page) => {
    await paste(page, TWO_FAULTS);
    assert.deepEqual(JSON.parse(await exported(page, "Download the report as JSON")), check(TWO_FAULTS));
    for (const [what, expected] of [
      ["report", /^error\[server-call-unanswered\]/m],
      ["text", /^\{\n {2}"model"/],
    ]) {
      await page.locator("#export-menu summary").click();
      await page.getByText(`Copy the ${what}`).click();
      await page.getByText(`Copied the ${what}.`).waitFor();
      assert.match(await clipboard(page), expected);
    }
  }));

test("formatting changes only the space between tokens", () =>
  site.visit("", async (page) => {
    await paste(page, '{"b":1.0,"2":[12345678901234567890,1E+2,{ },[]],"b":"\\u00e9, \\"x\\": {\\\\"}');
    await press(page, "Format");
    await page.locator(".cm-line").nth(3).waitFor();
    const lines = [
      "{",
      '  "b": 1.0,',
      '  "2": [',
      "    12345678901234567890,",
      "    1E+2,",
      "    {},",
      "    []",
      "  ],",
    ];
    assert.equal(String(await exported(page)), [...lines, '  "b": "\\u00e9, \\"x\\": {\\\\"', "}", ""].join("\n"));
  }));

test("JSON Lines are never formatted, even one line of them", () =>
  site.visit("", async (page) => {
    for (const [name, content] of [
      ["log.txt", everyState()],
      ["log.jsonl", everyState().split("\n")[0]],
    ]) {
      await open(page, name, content);
      await press(page, "Format");
      await page.getByText("JSON Lines stay as they are").waitFor();
      assert.equal(String(await exported(page)), content);
    }
  }));

test("long opaque values fold, open on a click, and stay whole in the text", () =>
  site.visit("", async (page) => {
    const value = "QUJD".repeat(100);
    const content = JSON.stringify([assistant({ type: "redacted_thinking", data: value })]);
    const isShown = async () => (await editor(page).textContent()).includes(value);
    await paste(page, content);
    assert.equal(await isShown(), false);
    assert.equal(String(await exported(page)), content);
    await page.getByLabel("Fold long values").uncheck();
    assert.equal(await isShown(), true);
    await page.getByLabel("Fold long values").check();
    await page.getByText("380 more").click();
    assert.equal(await isShown(), true);
  }));

test("the editor's search finds text that is not on screen", () =>
  site.visit("#/example/stuck-conversation", async (page) => {
    await editor(page).press("ControlOrMeta+f");
    await page.getByPlaceholder("Find").pressSequentially("max_tokens");
    await page.keyboard.press("Enter");
    assert.equal(await page.locator(".cm-searchMatch-selected").innerText(), "max_tokens");
  }));

test("the input is held to the plan in the second editor", () =>
  site.visit("", async (page) => {
    const plan = readFileSync(new URL("../../examples/inputs/valid-plan.json", import.meta.url), "utf8");
    const traffic = JSON.stringify(request([user("Hello")]));
    await paste(page, traffic);
    assert.match(await verdict(page), /^Valid/);
    await press(page, "Plan");
    await paste(page, plan);
    assert.match(await verdict(page), /^Valid\s+Read as a plan/);
    await press(page, "Input");
    await settled(page);
    assert.match(await verdict(page), /^Not valid.*held to the plan/s);
    assert.deepEqual(JSON.parse(await exported(page, "Download the report as JSON")), check(traffic, { plan }));
  }));

test("betas and the platform can be set", () =>
  site.visit("", async (page) => {
    const server = { type: "url", url: "https://example.com/mcp", name: "ferries" };
    const tools = [{ type: "mcp_toolset", mcp_server_name: "ferries" }];
    await paste(page, { ...request([user("Hello")]), tools, mcp_servers: [server] });
    const isValid = async () => /^Valid/.test(await settled(page).then(() => verdict(page)));
    await page.locator("#headers-menu summary").click();
    await page.getByLabel("No beta header was sent").check();
    assert.equal(await isValid(), false);
    await page.getByLabel("No beta header was sent").uncheck();
    await page.getByLabel("anthropic-beta").fill("mcp-client-2025-11-20");
    assert.equal(await isValid(), true);
    await page.getByLabel("Platform").selectOption("bedrock");
    await settled(page);
    assert.match((await codes(page)).join(), /platform/);
  }));
