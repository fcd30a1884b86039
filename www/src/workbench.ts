import type { Options } from "turnlint";
import { byId } from "./dom.js";
import { shared } from "./engine/client.js";
import type { Finding, Review, Span } from "./engine/review.js";
import type { FixChoice } from "./engine/tasks.js";
import { dismissNotice, notify } from "./notices.js";
import { ConversationPanel } from "./panels/conversation.js";
import type { FindingActions } from "./panels/finding.js";
import { previewFix } from "./panels/fix-preview.js";
import { headerOptions } from "./panels/headers.js";
import { ReportPanel } from "./panels/report.js";
import { drawToolbar } from "./panels/toolbar.js";
import { inputWelcome, planWelcome } from "./panels/welcome.js";
import { editableText, LARGEST_EDITABLE, LARGEST_FILE, Sheet } from "./sheet.js";
import { counted } from "./words.js";

/** The picture waits for a pause in typing, so that it never delays the marks. */
const PICTURE_DELAY = 200;
const START: Span = { from: 0, to: 0, line: 1, column: 1 };

/** Keeps the marks, the report and the picture in step with the document on show. */
export class Workbench {
  readonly input = this.#sheet("input-editor", "Input", "Paste here, or drop a file.");
  readonly plan = this.#sheet("plan-editor", "Plan", "Paste a plan to hold the input to.");
  active = this.input;

  readonly #actions: FindingActions = { goTo: (span) => this.#goTo(span), fix: (finding) => this.#fix(finding) };
  readonly #report = new ReportPanel(byId("report"), this.#actions);
  readonly #conversation = new ConversationPanel(byId("conversation"), {
    goTo: (span) => this.#reveal(span).then(() => this.active.editor.scrollPageHere()),
    choose: (position) => this.#drawPicture(position),
  });
  #review?: Review;
  /** Counts what calls for a new check, by which a stale answer is known. */
  #generation = 0;
  #isChecking = false;
  /** The text is new as a whole, so the view goes to its first finding. */
  #isFresh = false;
  #pictureTimer?: number;

  constructor(private readonly onEdit: () => void) {}

  get options(): Options {
    if (this.active === this.plan) return this.plan.options;
    const plan = this.plan.editor.text;
    return { ...this.input.options, ...headerOptions(), plan: plan.trim() === "" ? undefined : plan };
  }

  show(sheet: Sheet): void {
    this.active = sheet;
    this.#forget();
    this.refresh();
  }

  /** Replaces the document on show. A Blob, or text too large to edit, is held by a worker. */
  load(content: string | Blob, filename?: string): void {
    const sheet = this.active;
    const isEditable = typeof content === "string" && content.length <= LARGEST_EDITABLE;
    const blob = isEditable ? undefined : new Blob([content]);
    if (blob && sheet === this.plan) {
      notify(`A plan must be UTF-8 text of at most ${LARGEST_EDITABLE / 1e6} MB.`);
    } else if (blob && blob.size > LARGEST_FILE) {
      notify(`The page takes files of up to ${LARGEST_FILE / 1e6} MB. Use the command line for this one.`);
    } else {
      sheet.replace(blob ?? content, filename);
      this.#isFresh = true;
      this.#forget();
    }
  }

  async open(file: File): Promise<void> {
    const text = await editableText(file);
    this.load(text ?? file, file.name);
  }

  async format(): Promise<void> {
    const sheet = this.active;
    const { version } = sheet;
    const isLines = /\.(jsonl|ndjson)$/i.test(sheet.filename ?? "");
    const formatted = isLines ? null : await shared.run("format", sheet.editor.text);
    if (formatted === null)
      notify("Only a single, well-formed JSON document is formatted. JSON Lines stay as they are.");
    else if (version === sheet.version) this.load(formatted, sheet.filename);
  }

  /** Checks the text as it now is. Changes made during a check wait for it, and then share the next. */
  async refresh(): Promise<void> {
    this.#generation++;
    this.#report.busy = true;
    clearTimeout(this.#pictureTimer);
    drawToolbar(this, this.#review);
    if (this.#isChecking) return;
    this.#isChecking = true;
    // Changes made in one go, and the editor's own update, finish first.
    await Promise.resolve();
    for (let checked = 0; checked !== this.#generation; ) {
      checked = this.#generation;
      await this.#check(checked);
    }
    this.#isChecking = false;
  }

  async #check(generation: number): Promise<void> {
    const sheet = this.active;
    if (sheet.isEmpty) {
      this.#forget();
      drawToolbar(this);
      return this.#report.show(sheet === this.plan ? planWelcome() : inputWelcome());
    }
    if (sheet.held || !this.#review) this.#report.showProgress(`Checking ${sheet.filename ?? "the text"}`);
    try {
      const { options } = this;
      const review = await sheet.worker.run("review", sheet.subject, options);
      if (generation === this.#generation) await this.#present(review, options.plan !== undefined);
    } catch (error) {
      if (generation !== this.#generation) return;
      this.#forget();
      drawToolbar(this);
      this.#report.showProblem("Nothing could be checked", (error as Error).message);
    }
  }

  async #present(review: Review, isHeldToPlan: boolean): Promise<void> {
    const isFresh = this.#isFresh || Boolean(this.active.held);
    const first = review.findings[0]?.span ?? START;
    [this.#review, this.#isFresh] = [review, false];
    this.active.editor.mark(review.findings, this.#actions);
    drawToolbar(this, review);
    if (isFresh) await this.#reveal(first, false);
    this.#report.showReview(review, isHeldToPlan);
    if (isFresh) this.#followInPicture(first.from);
    else this.#pictureTimer = setTimeout(() => this.#drawPicture(this.#conversation.position), PICTURE_DELAY);
  }

  async #drawPicture(position: number): Promise<void> {
    const generation = this.#generation;
    const picture = await this.active.worker.run("picture", this.active.subject, position);
    if (generation === this.#generation) this.#conversation.show(picture, this.#review?.findings ?? []);
  }

  async #followInPicture(offset: number): Promise<void> {
    const generation = this.#generation;
    const picture = await this.active.worker.run("pictureAt", this.active.subject, offset);
    if (generation !== this.#generation) return;
    this.#conversation.show(picture, this.#review?.findings ?? []);
    if (offset > 0) this.#conversation.follow(offset);
  }

  async #reveal(span: Span, withSpotlight = true): Promise<void> {
    const sheet = this.active;
    await sheet.bringIn(span);
    if (sheet.held) sheet.editor.mark(this.#review?.findings ?? [], this.#actions);
    sheet.editor.reveal(withSpotlight ? span : { ...span, to: span.from });
  }

  async #goTo(span: Span): Promise<void> {
    await this.#reveal(span);
    this.active.editor.approach();
    await this.#followInPicture(span.from);
  }

  #step(direction: 1 | -1): void {
    const { cursor } = this.active.editor;
    const spans = (this.#review?.findings ?? []).map(({ span }) => span).sort((a, b) => (a.from - b.from) * direction);
    const next = spans.find(({ from }) => (from - cursor) * direction > 0) ?? spans[0];
    if (next) this.#goTo(next);
  }

  async #fix(finding?: Finding): Promise<void> {
    const sheet = this.active;
    const { version } = sheet;
    const only = finding && { code: finding.code, pointer: finding.pointer };
    const run = (choice: FixChoice) => sheet.worker.run("previewFix", sheet.subject, this.options, choice);
    const accepted = await previewFix(only, run);
    if (!accepted) return;
    if (version !== sheet.version) return notify("The text changed meanwhile, so nothing was fixed.");
    sheet.apply(accepted);
    const first = accepted.changes[0]?.from;
    if (first !== undefined) sheet.editor.reveal({ ...START, from: first, to: first });
    sheet.editor.approach();
    notify(`Applied ${counted(accepted.fixed, "fix", "fixes")}.`, () => sheet.undo());
  }

  #forget(): void {
    this.#review = undefined;
    this.#conversation.show(null, []);
    this.active.editor.mark([], this.#actions);
  }

  #onPaste(text: string): boolean {
    const replacesAll = this.active.editor.isAllSelected || text.length > LARGEST_EDITABLE;
    if (replacesAll && text !== "") this.load(text);
    return replacesAll;
  }

  #sheet(id: string, label: string, hint: string): Sheet {
    return new Sheet({
      parent: byId(id),
      label,
      hint,
      onPaste: (text) => this.#onPaste(text),
      onStep: (direction) => this.#step(direction),
      onChange: () => {
        dismissNotice();
        this.onEdit();
        this.refresh();
      },
    });
  }
}
