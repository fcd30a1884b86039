// The parts of a finding that both the editor's note and the report's card show.
import { button, type Child, h, prose } from "../dom.js";
import type { Finding, Span } from "../engine/review.js";
import { icon } from "../icons.js";
import { number } from "../words.js";

export interface FindingActions {
  goTo(span: Span): void;
  /** Previews the fix of one finding, or of all. */
  fix(finding?: Finding): void;
}

export function codeLink(code: string): HTMLElement {
  return h("a", { className: "code", href: `#/rule/${code}` }, code);
}

export function fixButton(finding: Finding, actions: FindingActions): HTMLElement | undefined {
  if (!finding.fix) return undefined;
  const fix = button("button small fix", () => actions.fix(finding), icon("fix"), "Fix");
  fix.ariaLabel = `Fix ${finding.code} at line ${finding.span.line}`;
  return fix;
}

/** The column helps only on a long line. */
export function lineLabel({ line, column }: Span): string {
  return column > 120 ? `line ${line}:${column}` : `line ${number(line)}`;
}

export function relatedLinks({ related }: Finding, actions: FindingActions): Child {
  const links = related.map(({ message, span }) => {
    const words = h("span", {}, ...prose(message), " ", h("span", { className: "line" }, lineLabel(span)));
    return button("related", () => actions.goTo(span), icon("related"), words);
  });
  return links.length > 0 && h("div", {}, ...links);
}
