import { button, type Child, fill, h, prose } from "../dom.js";
import type { Finding, Level, Review } from "../engine/review.js";
import { type IconName, icon } from "../icons.js";
import { capitalised, counted, LEVEL_NOUNS, LEVELS, number, takenFor } from "../words.js";
import { codeLink, type FindingActions, fixButton, lineLabel, relatedLinks } from "./finding.js";
import { sourceList } from "./sources.js";

const PAGE = 20;

/** The verdict and the findings, or whatever stands in for them. */
export class ReportPanel {
  constructor(
    private readonly root: HTMLElement,
    private readonly actions: FindingActions,
  ) {}

  /** Whether what is shown is older than the text. */
  set busy(isBusy: boolean) {
    this.root.ariaBusy = String(isBusy);
  }

  show(...children: Child[]): void {
    const scrolled = this.root.querySelector(".scroller")?.scrollTop ?? 0;
    const hadFocus = this.root.contains(document.activeElement);
    fill(this.root, ...children);
    const scroller = this.root.querySelector<HTMLElement>(".scroller");
    if (scrolled > 0) scroller?.scrollTo(0, scrolled);
    if (hadFocus) scroller?.focus({ preventScroll: true });
    this.busy = false;
  }

  showReview(review: Review, isHeldToPlan: boolean): void {
    const sections = [...LEVELS.map((level) => this.#group(review, level)), risks(review), evidence(review)];
    const skipped = review.skipped && `${counted(review.skipped, "exchange")} with other endpoints skipped`;
    const detail = [takenFor(review), isHeldToPlan && "held to the plan", skipped].filter(Boolean).join(" · ");
    const fixAll = review.fixable > 0 && button("button primary", () => this.actions.fix(), icon("fix"), "Fix all");
    const isClean = review.findings.length === 0;
    this.show(verdict(...verdictOf(review), detail, fixAll), scroller(isClean && allClear(), ...sections));
  }

  showProblem(title: string, detail: string): void {
    this.show(verdict("error", title, detail));
  }

  showProgress(task: string): void {
    this.show(working(task));
    this.busy = true;
  }

  #group({ findings, counts }: Review, level: Level): Child {
    if (counts[level] === 0) return null;
    const mine = findings.filter((finding) => finding.level === level);
    const list = h("ul", { className: "findings" });
    const more = button("button more", () => showMore()?.querySelector("a")?.focus());
    const showMore = () => {
      const cards = mine.slice(list.childElementCount, list.childElementCount + PAGE).map((it) => this.#card(it));
      list.append(...cards);
      more.hidden = list.childElementCount === mine.length;
      more.textContent = `Show more (${number(mine.length - list.childElementCount)} left)`;
      return cards[0];
    };
    showMore();
    const unlisted = counts[level] - mine.length;
    return section(
      counted(counts[level], LEVEL_NOUNS[level]),
      level === "gap" && h("p", { className: "aside" }, "No source settles these, so they leave the verdict as it is."),
      list,
      more,
      unlisted > 0 && h("p", { className: "aside" }, `The downloaded report has ${number(unlisted)} more.`),
    );
  }

  #card(finding: Finding): HTMLElement {
    const { level, code, message, help, span, count, apiPath } = finding;
    const place = button("place", () => this.actions.goTo(span), lineLabel(span));
    const facts = [
      apiPath && `The API calls this place \`${apiPath}\`.`,
      count && `It recurs in ${counted(count, "exchange")}.`,
    ];
    const card = h(
      "li",
      { className: `finding ${level}` },
      h("div", { className: "note-head" }, icon(level), codeLink(code), place, fixButton(finding, this.actions)),
      h("p", { className: "message" }, ...prose(capitalised(message))),
      help && h("p", { className: "help" }, ...prose(help)),
      relatedLinks(finding, this.actions),
      facts.some(Boolean) && h("p", { className: "aside" }, ...prose(facts.filter(Boolean).join(" "))),
    );
    card.onclick = ({ target }) => {
      const isPlainClick = !(target as Element).closest("a, button") && getSelection()?.isCollapsed;
      if (isPlainClick) this.actions.goTo(span);
    };
    return card;
  }
}

export function working(task: string): HTMLElement {
  return h("div", { className: "working" }, h("h2", {}, task), h("progress", { ariaLabel: task }));
}

export function scroller(...children: Child[]): HTMLElement {
  return h("div", { className: "scroller", tabIndex: 0, role: "group", ariaLabel: "Details" }, ...children);
}

function verdictOf({ valid, kind, counts }: Review): [IconName, string] {
  if (kind === "unknown") return ["gap", "Nothing could be checked"];
  if (!valid) return ["error", `Not valid: ${counted(counts.error, "error")}`];
  return counts.warning > 0 ? ["warning", `Valid, with ${counted(counts.warning, "warning")}`] : ["valid", "Valid"];
}

function verdict(mood: IconName, title: string, detail: string, action?: Child): HTMLElement {
  const words = h("div", {}, h("h2", {}, title), h("p", {}, ...prose(detail)));
  return h("div", { className: `verdict ${mood}` }, icon(mood), words, action);
}

function section(title: string, ...children: Child[]): HTMLElement {
  return h("div", { className: "group" }, h("h3", {}, title), ...children);
}

function allClear(): HTMLElement {
  const rules = h("a", { href: "#/rules" }, "rules");
  return h("p", { className: "all-clear" }, "None of the ", rules, " found a fault in what this text shows.");
}

function risks({ risks }: Review): Child {
  const items = [...new Set(risks.map(({ topic }) => topic))].flatMap((topic) => [
    h("dt", {}, /^(zdr|hipaa)$/.test(topic) ? topic.toUpperCase() : capitalised(topic.replaceAll("-", " "))),
    ...risks.filter((risk) => risk.topic === topic).map(({ statement }) => h("dd", {}, ...prose(statement))),
  ]);
  return items.length > 0 && section("Residual risks", h("dl", { className: "risks" }, ...items));
}

/** A plan's verdict is only as good as its sources. Elsewhere they are a click away, on each rule's page. */
function evidence({ evidence, risks, kind }: Review): Child {
  return (kind === "plan" || risks.length > 0) && evidence.length > 0 && section("Evidence", sourceList(evidence));
}
