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
    const rows = excerpt.length === 1 ? underlined(excerpt[0] as ExcerptLine, mark) : bracketed(excerpt, mark);
    const drawn = rows.map(({ line, drawing, text = "" }, index) => {
      const caption = index === rows.length - 1 && label ? ` ${printable(label)}` : "";
      return this.row(line ?? "", this.paint(style, drawing + caption) + text);
    });
    return [heading, this.row("", ""), ...drawn];
  }

  private row(number: number | "", content: string): string {
    return `${this.paint("blue", `${String(number).padStart(this.gutter.length)} |`)} ${content}`.trimEnd();
  }

  private note(label: string, text: string | undefined): string[] {
    return text ? [`${this.gutter} ${this.paint("blue", "=")} ${this.paint("bold", label)}: ${printable(text)}`] : [];
  }
}

/** A row beside the gutter: our own marks, then a source line if it has a number. */
interface Row {
  line?: number;
  drawing: string;
  text?: string;
}

function sourceRow({ line, before, marked, after }: ExcerptLine, drawing: string): Row {
  return { line, drawing, text: printable(before + marked + after) };
}

function underlined(only: ExcerptLine, mark: string): Row[] {
  const marks = mark.repeat(Math.max(1, columns(printable(only.marked))));
  return [sourceRow(only, ""), { drawing: " ".repeat(columns(printable(only.before))) + marks }];
}

/** A span of several lines gets a bar down its side. */
function bracketed(lines: ExcerptLine[], mark: string): Row[] {
  const [first, last] = [lines[0], lines.at(-1)] as [ExcerptLine, ExcerptLine];
  const reach = (text: string) => "_".repeat(columns(printable(text)));
  const opening = first.before.trim()
    ? [sourceRow(first, "  "), { drawing: ` _${reach(first.before)}${mark}` }]
    : [sourceRow(first, "/ ")];
  const rest = lines.slice(1).map((line) => sourceRow(line, "| "));
  return [...opening, ...rest, { drawing: `|${reach(last.before + last.marked)}${mark}` }];
}
