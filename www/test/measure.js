// node www/test/measure.js: the built page's size and speed. Times depend on the machine, so no test asserts them.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { manyTurns, transcript } from "./inputs.js";
import { applyFix, editor, exported, firstLoad, open, previewAll, settled, startSite } from "./support.js";

const KEYSTROKES = 40;

const site = await startSite();
const folder = mkdtempSync(join(tmpdir(), "turnlint-"));
try {
  const { own, engine } = await firstLoad(site);
  console.log(`First load, gzipped: ${kilobytes(own + engine)} (page ${kilobytes(own)}, engine ${kilobytes(engine)})`);
  await site.visit("", (page) => measureTyping(page, "1 MB of JSON Lines", transcript(1e6)));
  await site.visit("", (page) =>
    measureTyping(page, "1 MB of indented JSON", JSON.stringify(manyTurns(1800), null, 2)),
  );
  await site.visit("", (page) => measureTyping(page, "1 MB on one line", JSON.stringify(manyTurns(2500))));
  await site.visit("", measureLargeFile);
} finally {
  await site.close();
  rmSync(folder, { recursive: true });
}

function kilobytes(bytes) {
  return `${Math.round(bytes / 1000)} KB`;
}

/** From each key going down to the end of the frame that shows its marks. Every other key makes a syntax error. */
async function measureTyping(page, title, text) {
  await open(page, "input.json", text);
  await page.locator(".row").first().waitFor();
  await editor(page).press("ControlOrMeta+End");
  await page.evaluate(() => {
    const report = document.getElementById("report");
    let pressed;
    window.delays = [];
    addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
    const record = () => setTimeout(() => window.delays.push(performance.now() - pressed));
    const onChange = () => report.ariaBusy === "false" && requestAnimationFrame(record);
    new MutationObserver(onChange).observe(report, { attributeFilter: ["aria-busy"] });
  });
  for (let count = 1; count <= KEYSTROKES; count++) {
    await page.keyboard.press(count % 2 ? "x" : "Backspace");
    await page.waitForFunction((count) => window.delays.length >= count, count, { polling: 150 });
  }
  const delays = (await page.evaluate(() => window.delays)).map(Math.round).sort((a, b) => a - b);
  const at = (share) => delays[Math.ceil(share * delays.length) - 1];
  console.log(`Keystroke to marks, ${title}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`);
}

async function measureLargeFile(page) {
  const path = join(folder, "session.jsonl");
  writeFileSync(path, transcript(50e6));
  await page.evaluate(() => {
    window.longestTask = 0;
    const note = (list) =>
      (window.longestTask = Math.max(window.longestTask, ...list.getEntries().map((it) => it.duration)));
    new PerformanceObserver(note).observe({ type: "longtask" });
  });
  const steps = {
    open: () => open(page, path),
    picture: () => page.locator(".row").first().waitFor(),
    preview: () => previewAll(page),
    apply: () => applyFix(page).then(() => settled(page)),
    download: () => exported(page),
  };
  for (const [name, step] of Object.entries(steps)) {
    const start = performance.now();
    await step();
    console.log(`50 MB transcript, ${name}: ${Math.round(performance.now() - start)} ms`);
  }
  const longest = Math.round(await page.evaluate(() => window.longestTask));
  console.log(`50 MB transcript, longest main-thread task: ${longest || "under 50"} ms`);
}
