import assert from "node:assert/strict";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { check, rules } from "turnlint";
import { assistant, manyTurns, request, search, stuck, user } from "./inputs.js";
import { codes, editor, exported, open, paste, press, settled, startSite, verdict } from "./support.js";

const site = await startSite();
after(site.close);

const EXAMPLES = {
  "A bare error": /Read as an API error/,
  "A stuck conversation": /Not valid.*Read as a request/s,
  "A lost container": /Not valid.*Read as a transcript/s,
  "A stream": /Read as a response stream/,
  "A plan that breaks ZDR": /Not valid.*Read as a plan/s,
  "A valid plan": /^Valid\s+Read as a plan/,
};

test("each example on the first screen has an address, and shows what its title says", () =>
  site.visit("", async (page) => {
    for (const [title, expected] of Object.entries(EXAMPLES)) {
      await page.locator(".welcome").getByRole("link", { name: title }).click();
      assert.match(await verdict(page), expected);
      assert.match(page.url(), /#\/example\/[a-z-]+$/);
      assert.equal((await codes(page)).length > 0 || title === "A valid plan", true, title);
      await press(page, "Clear");
    }
  }));

test("an issue is underlined at its span, with its code and message in the editor", () =>
  site.visit("", async (page) => {
    const text = JSON.stringify(stuck());
    await paste(page, text);
    const [{ range, code, message }] = check(text).issues.filter(({ severity }) => severity === "error");
    const underlined = await page.locator(".mark.error").allTextContents();
    assert.equal(underlined.join(""), text.slice(range.start.offset, range.end.offset));
    const note = await page.locator(".note.error").innerText();
    assert.ok(note.includes(code) && note.includes(message.replaceAll("`", "").slice(1)), note);
  }));

test("a related place is a link to its text", () =>
  site.visit("#/example/stuck-conversation", async (page) => {
    await page.locator(".note .related").click();
    assert.match(await page.locator(".spotlight").first().innerText(), /Never mind that/);
  }));

test("marks follow typing", () =>
  site.visit("", async (page) => {
    await paste(page, request([user("Hello")]));
    assert.match(await verdict(page), /^Valid/);
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.type("oops");
    await page.locator(".mark.error", { hasText: "oops" }).waitFor();
    for (const _ of "oops") await page.keyboard.press("Backspace");
    await settled(page);
    assert.equal(await page.locator(".mark.error").count(), 0);
  }));

test("a note shows inside a huge line, of which only a part is drawn", () =>
  site.visit("", async (page) => {
    const long = manyTurns(500);
    const messages = [...long.messages.slice(0, 250), ...stuck().messages.slice(1, 2), ...long.messages.slice(250)];
    await open(page, "long.json", JSON.stringify({ ...long, messages }));
    await page.locator(".finding.error .place").first().click();
    await page.locator(".note.error").first().waitFor();
    assert.ok((await editor(page).textContent()).length < 60_000);
  }));

test("Backspace and Delete take a whole character, a line break or the selection", () =>
  site.visit("", async (page) => {
    await paste(page, "ab\n🌊cd");
    for (const key of [
      "ControlOrMeta+End",
      "Backspace",
      "ArrowLeft",
      "Backspace",
      "Backspace",
      "Shift+ArrowLeft",
      "Delete",
    ]) {
      await page.keyboard.press(key);
    }
    assert.equal(String(await exported(page)), "ac");
  }));

test("the report groups findings by severity, with coverage gaps last", () =>
  site.visit("", async (page) => {
    await paste(page, { ...stuck(), model: "claude-sonnet-99" });
    const headings = await page.locator(".group h3").allTextContents();
    assert.equal(headings[0], "1 error");
    assert.match(headings.at(-1), /coverage gap/);
  }));

test("a long list of findings comes a page at a time", () =>
  site.visit("", async (page) => {
    const calls = Array.from({ length: 30 }, (_, id) => search(id));
    await paste(page, request([user("When?"), assistant(...calls), user("Well?")]));
    assert.equal(await page.locator(".finding.error").count(), 20);
    await press(page, "Show more (10 left)");
    assert.equal(await page.locator(".finding.error").count(), 30);
  }));

test("a plan's report has evidence and residual risks", () =>
  site.visit("#/example/valid-plan", async (page) => {
    const { evidence, residual_risks } = JSON.parse(await exported(page, "Download the report as JSON"));
    const links = await page.locator(".sources a").evaluateAll((links) => links.map((link) => link.href));
    assert.ok(evidence.length > 0 && residual_risks.length > 0);
    assert.deepEqual(
      links,
      evidence.map(({ url }) => url),
    );
    assert.equal(await page.locator(".risks dd").count(), residual_risks.length);
  }));

test("text in no known form is never a pass", () =>
  site.visit("", async (page) => {
    await paste(page, "Dear diary, the ferry was late.");
    assert.match(await verdict(page), /Nothing could be checked/);
  }));

test("a dropped file is checked, and so is a paste outside the editor", () =>
  site.visit("", async (page) => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "request.json"));
      return transfer;
    }, JSON.stringify(stuck()));
    await editor(page).dispatchEvent("drop", { dataTransfer });
    assert.match(await verdict(page), /Not valid/);
    assert.equal(String(await exported(page)), JSON.stringify(stuck()));

    await page.evaluate((text) => navigator.clipboard.writeText(text), JSON.stringify([user("Hello")]));
    await page.locator("h1").click();
    await page.keyboard.press("ControlOrMeta+v");
    await page.locator(".verdict", { hasText: "a list of messages" }).waitFor();
  }));

test("UTF-16 and gzipped files are checked and shown", () =>
  site.visit("", async (page) => {
    const text = JSON.stringify(stuck(), null, 2);
    for (const content of [Buffer.from(`\ufeff${text}`, "utf16le"), gzipSync(text)]) {
      await open(page, "request.json", content);
      assert.match((await page.locator(".mark.error").allTextContents()).join(""), /^\{"type": "server_tool_use".*\}$/);
      assert.deepEqual(await exported(page), content);
    }
  }));

test("a code opens its rule, which has an address, examples and sources", () =>
  site.visit("#/example/stuck-conversation", async (page, { requests }) => {
    const loadedExamples = () => requests.some((url) => /examples-.*\.json/.test(url));
    assert.equal(loadedExamples(), false);
    await page.locator(".note .code").click();
    await page.locator(".sample mark").waitFor();
    assert.equal(loadedExamples(), true);
    assert.match(page.url(), /#\/rule\/server-call-unanswered$/);

    await page.reload();
    const rule = rules().find(({ code }) => code === "server-call-unanswered");
    assert.equal(await page.locator(".rule h2").innerText(), rule.summary.replaceAll("`", ""));
    assert.equal(await page.locator(".rule .sources a").first().getAttribute("href"), rule.sources[0].url);
    await page.getByRole("link", { name: "Open in the editor" }).first().click();
    await page.locator(".note", { hasText: rule.code }).waitFor();
  }));

test("reading a rule leaves the text as it is", () =>
  site.visit("", async (page) => {
    await paste(page, JSON.stringify(stuck()));
    await page.locator(".finding.error .code").click();
    await page.locator(".rule h2").waitFor();
    await page.goBack();
    await page.locator("dialog").waitFor({ state: "detached" });
    assert.equal(String(await exported(page)), JSON.stringify(stuck()));
  }));

test("the rule list is the engine's, and is searched by words or by an error text", () =>
  site.visit("#/rules", async (page) => {
    const items = page.locator(".rule-index .item");
    await items.first().waitFor();
    assert.equal(await items.count(), rules().length);
    const searches = {
      "tool use unanswered": "tool-use-unanswered",
      "messages.4: `tool_use` ids were found without `tool_result` blocks immediately after: toolu_9":
        "tool-use-unanswered",
    };
    for (const [query, code] of Object.entries(searches)) {
      await page.getByRole("searchbox").fill("zzzz");
      await page.getByText("No rule matches.").waitFor();
      await page.getByRole("searchbox").fill(query);
      await items.filter({ hasText: code }).waitFor();
      assert.ok((await items.count()) < 10);
    }
  }));

test("an address that names nothing says so", () =>
  site.visit("#/rule/constructor/fails/1", async (page) => {
    await page.getByText("There is no example at this address.").waitFor();
    await page.goto(`${site.address}#/rule/no-such-code`);
    await page.getByText("No rule has the code in this address.").waitFor();
  }));
