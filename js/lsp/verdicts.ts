// Checks a document once for each version of its text and of its options.
import type { TextDocument } from "vscode-languageserver-textdocument";
import { parseConfig } from "../config/config.js";
import { check } from "../engine/check.js";
import type { Options } from "../engine/types.js";
import { type Finding, findings } from "../render/findings.js";
import type { Host } from "./host.js";

export interface Verdict {
  options: Options;
  /** None for a file that is not ours. */
  findings: Finding[];
  /** Why the file could not be checked. It starts with `LINE:COLUMN:` if the cause is in the file itself. */
  failure?: string;
}

export class Verdicts {
  readonly #latest = new WeakMap<TextDocument, { key: string; verdict: Verdict }>();
  /** The findings from before the edit that broke a document's syntax. */
  readonly #settled = new WeakMap<TextDocument, Finding[]>();

  constructor(private readonly host: Host) {}

  /** The verdict on the text that the document has when the promise settles. */
  async of(document: TextDocument): Promise<Verdict> {
    if (document.uri.endsWith("/turnlint.json")) return ofConfig(document.getText());
    try {
      return this.#checked(document, (await this.host.optionsFor?.(document.uri)) ?? {});
    } catch (error) {
      const isOurs = check(document.getText()).kind !== "unknown";
      return { options: {}, findings: [], failure: isOurs ? `Not checked: ${(error as Error).message}` : undefined };
    }
  }

  #checked(document: TextDocument, options: Options): Verdict {
    const key = JSON.stringify([document.version, options]);
    const latest = this.#latest.get(document);
    if (latest?.key === key) return latest.verdict;
    const report = check(document.getText(), options);
    const verdict = { options, findings: report.kind === "unknown" ? [] : this.#steadied(document, findings(report)) };
    this.#latest.set(document, { key, verdict });
    return verdict;
  }

  /** An open bracket or quote shifts all that follows it, so new findings wait until the text parses again. */
  #steadied(document: TextDocument, found: Finding[]): Finding[] {
    const settled = this.#settled.get(document) ?? found;
    if (found.filter(isDamage).length <= settled.filter(isDamage).length) {
      this.#settled.set(document, found);
      return found;
    }
    const known = new Set(settled.map(({ message }) => message));
    return found.filter((finding) => isDamage(finding) || known.has(finding.message));
  }
}

function isDamage({ code }: Finding): boolean {
  return code === "syntax-error" || code === "input-cut-off";
}

function ofConfig(text: string): Verdict {
  try {
    parseConfig(text, () => "");
    return { options: {}, findings: [] };
  } catch (error) {
    return { options: {}, findings: [], failure: (error as Error).message };
  }
}
