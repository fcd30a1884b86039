import type { Rule } from "turnlint";
import { type Child, h, prose } from "../dom.js";
import { shared } from "../engine/client.js";
import type { Level } from "../engine/review.js";
import { ruleExamples } from "../examples.js";
import { icon } from "../icons.js";
import { capitalised, counted, LEVEL_NOUNS, LEVELS } from "../words.js";
import { sourceList } from "./sources.js";

const MEANINGS: Record<Level, string> = {
  error: "The API is known to refuse it, data is lost, or a plan's policy is broken.",
  warning: "Accepted, or merely unsupported, but almost surely a bug.",
  info: "Worth knowing: a tool that failed, a call still pending, advice.",
  gap: "No source settles it, as with a newer model or field.",
};

export function rulesOverview(count: number): Child[] {
  const legend = LEVELS.map((level) => h("li", {}, levelBadge(level), MEANINGS[level]));
  return [
    h("h2", {}, `${counted(count, "rule")}, each with its reason`),
    h("p", { className: "help" }, "Pick one, or search by code, by words, or by pasting the text of an API error."),
    h("ul", { className: "legend" }, ...legend),
  ];
}

export function rulePage(rule: Rule): Child[] {
  const { code, level, summary, why, help, sources, api_errors } = rule;
  const examples = h("div");
  drawExamples(rule).then((drawn) => examples.append(...drawn));
  const quotes = api_errors.map((text) => h("p", { className: "quote" }, text.replaceAll("*", "…")));
  return [
    h("a", { className: "button quiet back", href: "#/rules" }, icon("left"), "All rules"),
    h(
      "div",
      { className: `note-head ${level}` },
      icon(level),
      h("span", { className: "code" }, code),
      h("span", { className: "pill" }, LEVEL_NOUNS[level]),
    ),
    h("h2", {}, ...prose(summary)),
    h("p", {}, ...prose(why)),
    ...titled("What to do", help ? [h("p", {}, ...prose(help))] : []),
    ...titled("What the API says", quotes),
    examples,
    ...titled("Sources", sources.length > 0 ? [sourceList(sources)] : []),
  ];
}

function titled(title: string, content: HTMLElement[]): HTMLElement[] {
  return content.length > 0 ? [h("h3", {}, title), ...content] : [];
}

function levelBadge(level: Level): HTMLElement {
  return h("span", { className: `note-head ${level}` }, icon(level), capitalised(LEVEL_NOUNS[level]));
}

async function drawExamples({ code, level }: Rule): Promise<HTMLElement[]> {
  const { fails = [], passes = [] } = (await ruleExamples(code)) ?? {};
  const draw = (kind: "fails" | "passes", texts: string[]) =>
    texts.map((text, position) => sample(text, code, kind, position + 1, kind === "fails" ? level : "valid"));
  return titled("Examples", [...draw("fails", fails), ...draw("passes", passes)]);
}

function sample(text: string, code: string, kind: string, ordinal: number, tone: string): HTMLElement {
  const listing = h("pre", { className: "listing", tabIndex: 0 }, text);
  const link = h("a", { className: "button small", href: `#/rule/${code}/${kind}/${ordinal}` }, "Open in the editor");
  const title = h("summary", {}, `${kind === "fails" ? "Reported" : "Accepted"}, example ${ordinal}`);
  const details = h("details", { className: `sample ${tone}` }, title, listing, link);
  if (kind === "fails") details.addEventListener("toggle", () => highlight(listing, text, code), { once: true });
  details.open = kind === "fails" && ordinal === 1;
  return details;
}

async function highlight(listing: HTMLElement, text: string, code: string): Promise<void> {
  const { findings } = await shared.run("review", text, {});
  const span = findings.find((finding) => finding.code === code)?.span;
  if (!span) return;
  const culprit = h("mark", {}, text.slice(span.from, span.to));
  listing.replaceChildren(text.slice(0, span.from), culprit, text.slice(span.to));
  listing.scrollTop = culprit.getBoundingClientRect().top - listing.getBoundingClientRect().top - 60;
}
