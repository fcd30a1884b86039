import type { Report } from "../generated/types.js";
import { renderPretty } from "../render/pretty.js";
import { check } from "./check.js";
import type { Input, Options } from "./types.js";

/** What `assertValid` throws. Its message is the rendered report. */
export class InvalidInputError extends Error {
  override readonly name = "InvalidInputError";
  declare readonly report: Report;

  constructor(report: Report, file?: string) {
    super(`turnlint found errors:\n\n${renderPretty(report, { file }).trimEnd()}`);
    // Not enumerable, or test runners would print the report twice.
    Object.defineProperty(this, "report", { value: report });
  }
}

/** For test suites: throws if the input has an error or holds nothing to check, and otherwise returns the report. */
export function assertValid(input: Input, options?: Options): Report {
  const report = check(input, { excerpts: true, ...options });
  if (!report.valid) throw new InvalidInputError(report, options?.filename);
  return report;
}
