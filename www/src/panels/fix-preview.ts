import { button, type Child, fill, h, openDialog, prose } from "../dom.js";
import type { Hunk, Piece } from "../engine/hunks.js";
import type { FixChoice, FixPreview } from "../engine/tasks.js";
import { icon } from "../icons.js";
import { capitalised, counted, number, tally } from "../words.js";
import { scroller, working } from "./report.js";

/** Shows what fixing one issue, or all, would change. Resolves to the preview if the user applies it. */
export function previewFix(
  only: FixChoice["only"],
  run: (choice: FixChoice) => Promise<FixPreview>,
): Promise<FixPreview | undefined> {
  const title = only ? `Fix ${only.code}` : "Fix all";
  const body = scroller();
  const outcome = h("p", { role: "status" });
  const unsafe = h("input", { type: "checkbox", onchange: () => load() });
  const unsafeChoice = h("label", { className: "choice", hidden: true }, unsafe, "Include unsafe fixes");
  const apply = button("button primary", () => dialog.close("apply"), "Apply");
  const close = button("button quiet square", () => dialog.close(), icon("close"));
  close.ariaLabel = "Close";
  const dialog = openDialog(
    "preview",
    title,
    h("div", { className: "dialog-head" }, h("h2", {}, title), unsafeChoice, close),
    body,
    h(
      "div",
      { className: "dialog-foot" },
      outcome,
      button("button", () => dialog.close(), "Cancel"),
      apply,
    ),
  );
  let shown: FixPreview | undefined;
  let latest: Promise<FixPreview>;

  async function load(): Promise<void> {
    fill(body, working("Working out the repair"));
    [apply.disabled, outcome.textContent] = [true, ""];
    const mine = run({ only, unsafe: unsafe.checked });
    latest = mine;
    const preview = await mine.catch((error: Error) => fill(body, h("p", {}, error.message)));
    if (!preview || mine !== latest) return;
    if (!shown && preview.fixed === 0 && preview.heldBack > 0 && !unsafe.checked) {
      // With no safe fix there would be nothing to look at. Nothing changes until Apply.
      unsafe.checked = true;
      return load();
    }
    shown = preview;
    fill(body, ...describe(preview));
    unsafeChoice.hidden = preview.heldBack === 0 && !unsafe.checked;
    outcome.textContent = `Afterwards: ${tally(preview.left)}.`;
    apply.disabled = preview.fixed === 0;
    if (document.activeElement !== unsafe) (apply.disabled ? unsafe : apply).focus();
  }

  load();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "apply" ? shown : undefined));
  });
}

function describe({ repairs, sideEffects, hunks, unshown, heldBack, fixed }: FixPreview): Child[] {
  const steps = [
    ...repairs.map(({ title, count, grade }) => step(title, count, grade, grade === "safe" ? "valid" : "warning")),
    ...sideEffects.map(({ title, count }) => step(title, count, "side effect", "info")),
  ];
  const held = `${counted(heldBack, "unsafe fix", "unsafe fixes")} left out. Include unsafe fixes to see the change.`;
  const isUnsafe = repairs.some(({ grade }) => grade === "unsafe");
  return [
    steps.length > 0 && h("ul", { className: "applied" }, ...steps),
    isUnsafe &&
      h(
        "p",
        { className: "help" },
        "An unsafe fix drops or adds content, or needs a judgement. Read the change first.",
      ),
    heldBack > 0 && h("p", { className: "help" }, held),
    fixed + heldBack === 0 && h("p", {}, "No fix can be applied to this text."),
    ...hunks.map(drawHunk),
    unshown > 0 && h("p", { className: "aside" }, `And ${counted(unshown, "more edit")}.`),
  ];
}

function step(title: string, count: number, grade: string, tone: string): HTMLElement {
  const words = h("span", {}, ...prose(capitalised(title)), count > 1 && ` (${number(count)} times)`);
  return h("li", {}, words, h("span", { className: `pill ${tone}` }, grade));
}

function drawHunk({ line, pieces }: Hunk): HTMLElement {
  const text = h("pre", {}, ...pieces.flatMap(drawPiece));
  return h("div", { className: "hunk" }, h("p", {}, `Line ${number(line)}`), text);
}

/** Indentation is left unmarked, or a removed object would be a wall of lines. */
function drawPiece({ change, text }: Piece): Child[] {
  if (change === "kept") return [text];
  const tag = change === "removed" ? "del" : "ins";
  return text.split(/(\n\s*)/).map((part, position) => (position % 2 ? part : part && h(tag, {}, part)));
}
