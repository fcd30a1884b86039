// Builds a report from the numbers and text that src/wasm/report.rs wrote, in the same order.
import type { ExcerptLine, Gap, Issue, Position, Related, Report } from "../generated/types.js";

export class ReportReader {
  #cell: number;
  #character = 0;

  constructor(
    private readonly cells: Float64Array,
    firstCell: number,
    private readonly text: string,
  ) {
    this.#cell = firstCell;
  }

  report(): Report {
    const report = { valid: this.#number() > 0, kind: this.#string() } as Report;
    const [form, skipped, silenced] = [this.#string(), this.#number(), this.#number()];
    if (form) report.form = form;
    if (skipped) report.skipped = skipped;
    if (silenced) report.silenced = silenced;
    report.issues = [];
    for (let left = this.#number(); left > 0; left--) report.issues.push(this.#issue());
    report.coverage_gaps = [];
    for (let left = this.#number(); left > 0; left--) {
      report.coverage_gaps.push(this.#placed<Gap>({ code: this.#string(), message: this.#string(), pointer: this.#string() }));
    }
    report.evidence = [];
    for (let left = this.#number(); left > 0; left--) {
      report.evidence.push({ id: this.#string(), url: this.#string(), read: this.#string(), official: this.#number() > 0 });
    }
    report.residual_risks = [];
    for (let left = this.#number(); left > 0; left--) {
      report.residual_risks.push({ topic: this.#string(), statement: this.#string() });
    }
    return report;
  }

  #issue(): Issue {
    const issue = this.#placed({
      code: this.#string(),
      severity: this.#string(),
      message: this.#string(),
      help: this.#string(),
      pointer: this.#string(),
    } as Issue);
    issue.related = [];
    for (let left = this.#number(); left > 0; left--) {
      issue.related.push(this.#placed({ message: this.#string(), pointer: this.#string() }));
    }
    issue.sources = [];
    for (let left = this.#number(); left > 0; left--) issue.sources.push(this.#string());
    const [path, count] = [this.#string(), this.#number()];
    if (path) issue.api_path = path;
    if (count) issue.count = count;
    if (this.#number()) issue.fix = { grade: this.#string(), title: this.#string() };
    return issue;
  }

  #placed<T extends Related>(finding: T): T {
    if (this.#number()) finding.range = { start: this.#position(), end: this.#position() };
    const lines = this.#number();
    if (lines) finding.excerpt = Array.from({ length: lines }, () => this.#line());
    return finding;
  }

  #position(): Position {
    return { offset: this.#number(), line: this.#number(), column: this.#number() };
  }

  #line(): ExcerptLine {
    return { line: this.#number(), before: this.#string(), marked: this.#string(), after: this.#string() };
  }

  #string<T extends string>(): T {
    const start = this.#character;
    this.#character += this.#number();
    return this.text.slice(start, this.#character) as T;
  }

  #number(): number {
    return this.cells[this.#cell++] as number;
  }
}
