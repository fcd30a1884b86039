// An ESLint rule for each issue code, so that ESLint's own settings and comments can silence one.
import type { ESLint, Linter, Rule, SourceCode } from "eslint";
import { rules as describeRules } from "../engine/check.js";
import type { Options } from "../engine/types.js";
import { type Problem, problemsIn } from "./problems.js";

/** What `settings.turnlint` takes. */
export type Settings = Pick<Options, "plan" | "betas" | "platform" | "apiVersion">;

interface Plugin extends ESLint.Plugin {
  meta: { name: string; version: string };
  rules: Record<string, Rule.RuleModule>;
  configs: { recommended: Linter.Config };
}

const codes = describeRules().filter(({ family }) => family !== "input");
const levels = new Map<string, string>(codes.map(({ code, level }) => [code, level]));

/** ESLint gives a rule one severity, so a finding that is graver or milder than its code goes to a rule apart. */
const REGRADED = [
  { code: "other-error", level: "error", summary: "A fault that is an error here, though its code is usually milder" },
  { code: "other-warning", level: "warning", summary: "A fault that is a warning here, though its code is not" },
];

function ruleOf({ code, severity }: Problem): string | undefined {
  if (!levels.has(code)) return undefined;
  return levels.get(code) === severity ? code : `other-${severity}`;
}

/** All rules share one analysis of a file. */
const analyses = new WeakMap<SourceCode, Problem[]>();

function problemsOf({ sourceCode, settings }: Rule.RuleContext): Problem[] {
  const problems = analyses.get(sourceCode) ?? problemsIn(sourceCode, (settings.turnlint ?? {}) as Settings);
  analyses.set(sourceCode, problems);
  return problems;
}

function createRule(name: string, description: string): Rule.RuleModule {
  const report = (context: Rule.RuleContext, problem: Problem) => {
    const { code, message, help, node } = problem;
    const text = [`${message}.`, help, name === code ? "" : `(${code})`].filter(Boolean).join(" ");
    context.report({ node, messageId: "finding", data: { text }, suggest: problem.suggest() });
  };
  return {
    meta: {
      type: "problem",
      docs: { description },
      schema: [],
      hasSuggestions: true,
      messages: { finding: "{{text}}" },
    },
    create: (context) => ({
      Program() {
        for (const problem of problemsOf(context)) if (ruleOf(problem) === name) report(context, problem);
      },
    }),
  };
}

const all = [...codes, ...REGRADED];
const recommended = all.filter(({ level }) => level === "error" || level === "warning");

export const plugin: Plugin = {
  meta: { name: "turnlint", version: VERSION },
  rules: Object.fromEntries(all.map(({ code, summary }) => [code, createRule(code, summary)])),
  configs: {
    recommended: {
      name: "turnlint/recommended",
      rules: Object.fromEntries(
        recommended.map(({ code, level }) => [`turnlint/${code}`, level === "error" ? "error" : "warn"] as const),
      ),
    },
  },
};
plugin.configs.recommended.plugins = { turnlint: plugin };
