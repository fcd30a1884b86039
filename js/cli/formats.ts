import { isAbsolute, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { rules } from "../engine/check.js";
import { describePlan } from "../engine/plan.js";
import type { FileReport } from "../render/findings.js";
import { renderGithub } from "../render/github.js";
import { type Reviewed, renderMarkdown } from "../render/markdown.js";
import { renderPretty } from "../render/pretty.js";
import { toSarif } from "../render/sarif.js";
import { jsonLine, stdout } from "./output.js";
import { reread } from "./reread.js";

/** A value of `--format`. It prints as each file is done, or once for them all. */
export interface Format {
  each?(report: FileReport): string;
  all?(reports: FileReport[]): string;
  needsExcerpts?: boolean;
}

export const FORMATS: Record<string, Format> = {
  pretty: {
    each: (report) => renderPretty(report, { file: report.file, color: stdout.color }),
    needsExcerpts: true,
  },
  json: { each: jsonLine },
  sarif: {
    all: (reports) => {
      const addressed = reports.map((report) => ({ ...report, file: toUri(report.file) }));
      return jsonLine(toSarif(addressed, rules(), VERSION));
    },
  },
  github: { each: (report) => renderGithub({ ...report, file: fromHere(report.file) }) },
  markdown: { all: (reports) => renderMarkdown(reports.map(withPlan), VERSION) },
};

function withPlan(report: FileReport): Reviewed {
  const plan = report.kind === "plan" ? reread(report.file) : undefined;
  return { ...report, plan: plan && describePlan(plan) };
}

/** Code hosts match annotations by the path from the repository's root, where CI runs. */
function fromHere(file: string): string {
  return relative(".", file).replaceAll(sep, "/");
}

function toUri(file: string): string {
  const path = fromHere(file);
  if (path.startsWith("../") || isAbsolute(path)) return pathToFileURL(file).href;
  return path.split("/").map(encodeURIComponent).join("/");
}
