import type { Report } from "../generated/types.js";
import { findings } from "../render/findings.js";
import { counted, type Paint } from "../render/text.js";
import { EXIT } from "./command.js";

/** What a run has seen, for its last line and its exit code. */
export class Tally {
  checked = 0;
  skipped = 0;
  unreadable = 0;
  #invalid = 0;
  #silenced = 0;
  #otherExchanges = 0;
  #form: string | undefined;
  #found = { error: 0, warning: 0, info: 0, gap: 0 };

  constructor(private readonly strict: boolean) {}

  add(report: Report): void {
    this.checked += 1;
    this.#invalid += report.valid ? 0 : 1;
    this.#silenced += report.silenced ?? 0;
    this.#otherExchanges += report.skipped ?? 0;
    this.#form = report.form;
    for (const { severity } of findings(report)) this.#found[severity] += 1;
  }

  get exitCode(): number {
    if (this.unreadable > 0 || this.checked === 0) return EXIT.couldNotRun;
    const hasDoubts = this.#found.warning + this.#found.gap > 0;
    return this.#invalid > 0 || (this.strict && hasDoubts) ? EXIT.failed : EXIT.passed;
  }

  summary(paint: Paint): string {
    const sentences = [
      paint(this.exitCode === EXIT.passed ? "green" : "red", this.#verdict()),
      this.#silenced > 0 && `Silenced ${counted(this.#silenced, "finding")}.`,
      this.skipped > 0 && `Skipped ${counted(this.skipped, "file")} with no plan or Messages API traffic.`,
      this.#otherExchanges > 0 && `Skipped ${counted(this.#otherExchanges, "call")} to other endpoints.`,
      this.unreadable > 0 && `Could not check ${counted(this.unreadable, "file")}.`,
    ];
    return `${sentences.filter(Boolean).join(" ")}\n`;
  }

  #verdict(): string {
    if (this.checked === 0) return "Nothing was checked.";
    const { error, warning, info, gap } = this.#found;
    const counts = Object.entries({ error, warning, note: info, "coverage gap": gap })
      .filter(([, count]) => count > 0)
      .map(([noun, count]) => counted(count, noun));
    const form = this.checked === 1 && this.#form ? ` (${this.#form})` : "";
    return `Checked ${counted(this.checked, "file")}${form}: ${counts.join(", ") || "no issues"}.`;
  }
}
