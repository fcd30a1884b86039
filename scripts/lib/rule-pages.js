// The pages of docs/rules/. Each example's output comes from the built package.
import { check, renderPretty } from "turnlint";
import { readable } from "./readable.js";

/** @typedef {import("./generate.js").RuleWithExamples} Rule */

const NOTICE = "<!-- Generated from the rules' Rust source by `npm run generate`. -->";
const BASES = {
  api: "A fact about the API",
  policy: "turnlint's policy, not the API's",
  input: "About the input itself",
};
/** The other examples are tests of edge cases, which would bury the page's point. */
const SHOWN_EXAMPLES = 2;
/** In lines. An example of a limit can have thousands. */
const LONGEST_EXAMPLE = 150;

/**
 * @param {import("./generate.js").Description} description
 * @returns {[path: string, content: string][]}
 */
export function rulePages({ rules }) {
  /** @type {[string, string][]} */
  const pages = rules.map((rule) => [`docs/rules/${rule.code}.md`, page(rule)]);
  return [["docs/rules/README.md", index(rules)], ...pages];
}

/** @param {Rule[]} rules */
function index(rules) {
  const families = [...new Set(rules.map(({ family }) => family))];
  /** @param {Rule} rule */
  const row = ({ code, level, summary }) =>
    `| [\`${code}\`](${code}.md) | ${level} | ${summary.replaceAll("|", "\\|")} |`;
  /** @param {string} name */
  const table = (name) =>
    ["| Code | Level | Finds |", "| --- | --- | --- |", ...rules.filter(({ family }) => family === name).map(row)].join(
      "\n",
    );
  return document([
    "# Rules",
    `turnlint has ${rules.length} issue codes. An \`error\` makes a report invalid. A \`warning\` is almost surely a bug, \`info\` is worth knowing, and a \`gap\` is something that no source settles.`,
    ...families.flatMap((name) => [`## ${name}`, table(name)]),
  ]);
}

/** @param {Rule} rule */
function page(rule) {
  const sources = rule.sources.map(
    ({ id, url, read, official }) => `- [${id}](${url}), read ${read}${official ? "" : " (not official)"}`,
  );
  return document([
    `# ${rule.code}`,
    rule.summary,
    `| Level | Family | Basis |\n| --- | --- | --- |\n| ${rule.level} | ${rule.family} | ${BASES[rule.basis]} |`,
    ...section("Why", [rule.why]),
    ...section("What to do", [rule.help]),
    ...section(
      "What the API says",
      rule.api_errors.map((text) => fenced("text", text)),
    ),
    ...section(
      "Fails",
      rule.fails.slice(0, SHOWN_EXAMPLES).flatMap((text) => failing(rule, readable(text))),
    ),
    ...section(
      "Passes",
      rule.passes.slice(0, SHOWN_EXAMPLES).map((text) => example(readable(text))),
    ),
    ...section("Sources", [sources.join("\n")]),
  ]);
}

/**
 * @param {Rule} rule
 * @param {string} text
 */
function failing({ code }, text) {
  const report = check(text, { excerpts: true });
  const issues = report.issues.filter((issue) => issue.code === code);
  const gaps = report.coverage_gaps.filter((gap) => gap.code === code);
  if (issues.length + gaps.length === 0) throw new Error(`A failing example of ${code} does not draw it:\n${text}`);
  const output = renderPretty({ ...report, issues, coverage_gaps: gaps, residual_risks: [] }, { file: "example" });
  return [example(text), fenced("text", output)];
}

/** @param {string} text */
function example(text) {
  const lines = text.split("\n");
  if (lines.length <= LONGEST_EXAMPLE) return fenced(/^[[{]/.test(text) ? "json" : "text", text);
  return fenced("text", [...lines.slice(0, 12), `… and ${lines.length - 12} more lines`].join("\n"));
}

/**
 * @param {string} language
 * @param {string} text
 */
function fenced(language, text) {
  const fence = text.includes("```") ? "````" : "```";
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}

/**
 * @param {string} title
 * @param {string[]} blocks
 */
function section(title, blocks) {
  return blocks.some(Boolean) ? [`## ${title}`, ...blocks] : [];
}

/** @param {string[]} blocks */
function document(blocks) {
  return `${[NOTICE, ...blocks].join("\n\n")}\n`;
}
