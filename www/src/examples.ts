import ruleExamplesAddress from "../../js/generated/examples.json?url";
import { h } from "./dom.js";

type RuleExamples = Record<"fails" | "passes", string[]>;

const FILES = import.meta.glob<string>("../../examples/inputs/*", { query: "?raw", import: "default" });

const EXAMPLES = [
  { file: "bare-error.txt", title: "A bare error", about: "The text of a 400, and no more" },
  { file: "stuck-conversation.json", title: "A stuck conversation", about: "It now fails on every turn" },
  { file: "lost-container.json", title: "A lost container", about: "Results that miss their code run" },
  { file: "broken-stream.sse", title: "A stream", about: "Cut off in the middle of a call" },
  { file: "zdr-plan.json", title: "A plan that breaks ZDR", about: "Its tools keep data" },
  { file: "valid-plan.json", title: "A valid plan", about: "With evidence and residual risks" },
];

function nameOf(file: string): string {
  return file.replace(/\.\w+$/, "");
}

export function exampleLinks(): HTMLElement[] {
  return EXAMPLES.map(({ file, title, about }) =>
    h("a", { className: "item", href: `#/example/${nameOf(file)}` }, h("strong", {}, title), h("small", {}, about)),
  );
}

export async function exampleText(name: string | undefined): Promise<string | undefined> {
  const example = EXAMPLES.find(({ file }) => nameOf(file) === name);
  return FILES[`../../examples/inputs/${example?.file}`]?.();
}

/** A rule's own examples. They are large together, so they load when a rule is first opened. */
export async function ruleExamples(code: string): Promise<RuleExamples | undefined> {
  const response = await fetch(ruleExamplesAddress);
  if (!response.ok) throw new Error(`The examples did not load (status ${response.status}).`);
  const all: Record<string, RuleExamples> = await response.json();
  return Object.hasOwn(all, code) ? all[code] : undefined;
}
