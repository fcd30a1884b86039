// The controls around the editor.
import { byId, fill, h } from "../dom.js";
import type { Review } from "../engine/review.js";
import { notify } from "../notices.js";
import { LARGEST_EDITABLE, type Sheet } from "../sheet.js";
import { fileSize, takenFor, tally } from "../words.js";
import type { Workbench } from "../workbench.js";

export function setUpToolbar(bench: Workbench): void {
  const picker = byId<HTMLInputElement>("file");
  const clicks: Record<string, () => unknown> = {
    "show-input": () => bench.show(bench.input),
    "show-plan": () => bench.show(bench.plan),
    open: () => picker.click(),
    format: () => bench.format(),
    undo: () => bench.active.undo(),
    clear() {
      bench.load("");
      bench.active.editor.approach();
    },
    "copy-text": () => copy("text", bench.active.editor.text),
    "save-text": async () => download(bench.active.filename ?? "turnlint.txt", await bench.active.content()),
    "copy-report": async () =>
      copy("report", await bench.active.worker.run("reportAsText", bench.active.subject, bench.options)),
    "save-report": async () =>
      download(
        "turnlint-report.json",
        await bench.active.worker.run("reportAsJson", bench.active.subject, bench.options),
      ),
  };
  for (const [id, onclick] of Object.entries(clicks)) byId(id).onclick = onclick;
  picker.onchange = () => {
    const file = picker.files?.[0];
    picker.value = "";
    if (file) bench.open(file);
  };
  const fold = byId<HTMLInputElement>("fold");
  fold.onchange = () => {
    for (const { editor } of [bench.input, bench.plan]) editor.fold(fold.checked);
  };
}

export function drawToolbar({ input, plan, active }: Workbench, review?: Review): void {
  for (const [name, sheet] of Object.entries({ input, plan })) {
    byId(`show-${name}`).ariaPressed = String(sheet === active);
    byId(`${name}-editor`).hidden = sheet !== active;
  }
  byId("show-plan").classList.toggle("in-use", !plan.isEmpty);
  byId("undo").disabled = !active.canUndo;
  for (const id of ["clear", "save-text", "copy-report", "save-report"]) byId(id).disabled = active.isEmpty;
  for (const id of ["format", "copy-text"]) byId(id).disabled = active.isEmpty || Boolean(active.held);
  drawBanner(active);
  const status = review
    ? `${takenFor(review)} · ${tally(review.counts)}`
    : active.isEmpty
      ? "Nothing to check yet"
      : "";
  // A screen reader speaks each change.
  if (byId("status").textContent !== status) byId("status").textContent = status;
}

function drawBanner({ held, filename }: Sheet): void {
  const banner = byId("file-banner");
  banner.hidden = !held;
  if (!held) return;
  const reason = held.size > LARGEST_EDITABLE ? `is too large to edit (${fileSize(held.size)})` : "is not UTF-8 text";
  const consequence = "so this is a read-only excerpt. Checks, fixes and downloads cover all of it.";
  fill(banner, h("strong", {}, filename ?? "The text"), ` ${reason}, ${consequence}`);
}

async function copy(what: string, text: string): Promise<void> {
  await navigator.clipboard.writeText(text);
  notify(`Copied the ${what}.`);
}

function download(filename: string, content: Blob): void {
  // With a type, the browser adds no extension and never shows the file as a page.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
