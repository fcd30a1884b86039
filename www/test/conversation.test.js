import assert from "node:assert/strict";
import { after, test } from "node:test";
import { everyState, manyTurns } from "./inputs.js";
import { open, paste, press, startSite } from "./support.js";

const site = await startSite();
after(site.close);

const selected = (page) => page.locator('.row[aria-selected="true"]');

function withEveryState(use) {
  return site.visit("", async (page) => {
    await paste(page, everyState());
    await press(page, "Enlarge the conversation");
    await page.locator(".row", { hasText: "turn 5" }).waitFor();
    await use(page);
  });
}

test("turns come in order with their stop reasons, and repeated history once", () =>
  withEveryState(async (page) => {
    assert.deepEqual(await page.locator(".row.turn").allTextContents(), [
      "Userturn 1",
      "Assistantturn 2pause_turn",
      "Userturn 3",
      "Assistantturn 4tool_use",
      "Userturn 5",
    ]);
    await press(page, "Next conversation");
    await page.locator(".row", { hasText: "Teal." }).waitFor();
  }));

test("each state has a word and a shape of its own, and nested calls are indented", () =>
  withEveryState(async (page) => {
    const calls = await page.locator(".row.is-call").evaluateAll((rows) =>
      rows.map((row) => ({
        word: row.querySelector(".state").textContent,
        shape: row.querySelector(".state path").getAttribute("d"),
        left: row.querySelector(".title").getBoundingClientRect().left,
      })),
    );
    assert.deepEqual(
      calls.map(({ word }) => word),
      ["complete", "failed", "abandoned", "pending", "complete", "complete"],
    );
    assert.equal(new Set(calls.map(({ shape }) => shape)).size, 4);
    assert.deepEqual(
      calls.map(({ left }) => left > calls[0].left),
      [false, false, false, false, true, true],
    );
  }));

test("a call is joined to its result in another message, and a click goes to the text", () =>
  withEveryState(async (page) => {
    await page.locator(".row.is-call", { hasText: "south" }).click();
    await page.locator(".spotlight", { hasText: '"tool_use"' }).first().waitFor();
    assert.equal(await page.locator(".row.partner").textContent(), "result18.50");
    assert.equal(await page.locator(".row.turn").last().locator(".wire").count(), 3);

    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    await page.locator(".spotlight", { hasText: '"tool_result"' }).first().waitFor();
    assert.equal(JSON.parse((await page.locator(".spotlight").allTextContents()).join("")).tool_use_id, "toolu_south");
  }));

test("the count of a state goes to the next call in it", () =>
  withEveryState(async (page) => {
    await press(page, "1 failed");
    assert.match(await selected(page).textContent(), /ferry times b/);
  }));

test("a thousand turns draw only the rows in view, and the last can be reached", () =>
  site.visit("", async (page) => {
    await open(page, "long.json", JSON.stringify(manyTurns(1000), null, 2));
    await page.getByText("1,001 turns").waitFor();
    await page.getByRole("listbox").press("End");
    assert.equal(await selected(page).textContent(), "textThe last question");
    assert.ok((await page.locator(".row").count()) < 60);
    await page.keyboard.press("Enter");
    await page.locator(".spotlight", { hasText: "The last question" }).first().waitFor();
  }));
