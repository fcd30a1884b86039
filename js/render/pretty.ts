import type { ExcerptLine, Report } from "../generated/types.js";
import { type Finding, findings, headline, type Place } from "./findings.js";
import { columns, type Paint, painter, printable, type Style } from "./text.js";

export interface RenderOptions {
  /** The name that locations start with. */
  file?: string;
  /** Whether to use terminal colours. */
  color?: boolean;
}

const STYLES: Record<Finding["severity"], Style> = { error: "red", warning: "yellow", info: "cyan", gap: "magenta" };

/** Draws a report for a terminal, with source lines if it was made with `excerpts: true`. Empty if all is well. */
export function renderPretty(report: Report, { file = "input", color = false }: RenderOptions = {}): string {
  const paint = painter(color);
  const blocks = findings(report).map((finding) => new Diagnostic(finding, report, file, paint).lines());
  if (report.residual_risks.length > 0) blocks.push(riskLines(report, paint), evidenceLines(report, paint));
  return blocks.map((lines) => `${lines.join("\n")}\n\n`).join("");
}

function riskLines(report: Report, paint: Paint): string[] {
  const risks = report.residual_risks.map(({ topic, statement }) => `  - ${topic}: ${printable(statement)}`);
  return [paint("bold", "Residual risks"), ...risks];
}

function evidenceLines(report: Report, paint: Paint): string[] {
  return [paint("bold", "Evidence"), ...report.evidence.map(({ id, url, read }) => `  - ${id}: ${url} (read ${read})`)];
}

class Diagnostic {
  /** As many spaces as the longest line number has digits. */
  private readonly gutter: string;

  constructor(
    private readonly finding: Finding,
    private readonly report: Report,
    private readonly file: string,
    private readonly paint: Paint,
  ) {
    const numbers = [finding, ...(finding.related ?? [])].map(({ excerpt }) => excerpt?.at(-1)?.line ?? 0);
    this.gutter = " ".repeat(String(Math.max(...numbers)).length);
  }

  lines(): string[] {
    const { finding, paint } = this;
    const style = STYLES[finding.severity];
    const source = this.report.evidence.find(({ id }) => id === finding.sources?.[0]);
    return [
      paint(style, `${finding.severity}[${finding.code}]`) + paint("bold", `: ${printable(headline(finding))}`),
      ...this.place(finding, "-->", style, "^"),
      ...(finding.related ?? []).flatMap((related) => this.place(related, ":::", "blue", "-", related.message)),
      ...this.note("path", finding.api_path),
      ...this.note("help", finding.help),
      ...this.note("source", source?.url),
    ];
  }

  private place(place: Place, arrow: string, style: Style, mark: string, label = ""): string[] {
    const { pointer, range, excerpt = [] } = place;
    const where = range ? `${this.file}:${range.start.line}:${range.start.column}` : `${this.file} ${pointer}`.trim();
    const heading = `${this.gutter}${this.paint("blue", arrow)} ${printable(where)}`;
    if (excerpt.length === 0) return [label ? `${heading}: ${printable(label)}` : heading];
    const quoted = excerpt.flatMap((line, index) => {
      const underline = underlineFor(line, mark, index === excerpt.length - 1 ? label : "");
      return [
        this.row(line.line, printable(line.before + line.marked + line.after)),
        this.row("", this.paint(style, underline)),
      ];
    });
    return [heading, this.row("", ""), ...quoted];
  }

  private row(number: number | "", content: string): string {
    return `${this.paint("blue", `${String(number).padStart(this.gutter.length)} |`)} ${content}`.trimEnd();
  }

  private note(label: string, text: string | undefined): string[] {
    return text ? [`${this.gutter} ${this.paint("blue", "=")} ${this.paint("bold", label)}: ${printable(text)}`] : [];
  }
}

function underlineFor({ before, marked }: ExcerptLine, mark: string, label: string): string {
  const marks = mark.repeat(Math.max(1, columns(printable(marked))));
  return `${" ".repeat(columns(printable(before)))}${marks} ${printable(label)}`.trimEnd();
}
