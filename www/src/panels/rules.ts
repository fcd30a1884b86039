import type { Rule } from "turnlint";
import { button, fill, h, openDialog, prose } from "../dom.js";
import { shared } from "../engine/client.js";
import { icon } from "../icons.js";
import { counted } from "../words.js";
import { rulePage, rulesOverview } from "./rule-page.js";

/** The searchable list of the engine's rules, beside the page of one. */
export class RulesDialog {
  readonly #search = h("input", {
    type: "search",
    ariaLabel: "Search the rules",
    placeholder: "A code, some words, or an error text",
    autocomplete: "off",
    spellcheck: false,
    oninput: () => this.#filter(),
  });
  readonly #count = h("small", { role: "status" });
  readonly #index = h("nav", { ariaLabel: "Rules" });
  readonly #page = h("article", { className: "rule", tabIndex: 0 });
  readonly #dialog: HTMLDialogElement;

  constructor(
    private readonly rules: Rule[],
    onClose: () => void,
  ) {
    const close = button("button quiet square", () => this.close(), icon("close"));
    close.ariaLabel = "Close";
    const index = h("div", { className: "rule-index" }, h("search", {}, this.#search, this.#count), this.#index);
    this.#dialog = openDialog(
      "rules",
      "Rules",
      h("div", { className: "dialog-head" }, h("h2", {}, "Rules"), close),
      h("div", { className: "rules-body" }, index, this.#page),
    );
    this.#dialog.addEventListener("close", onClose);
    this.#list(rules);
  }

  show(code: string | undefined): void {
    const rule = this.rules.find((rule) => rule.code === code);
    this.#dialog.classList.toggle("has-rule", Boolean(rule));
    fill(this.#page, ...(rule ? rulePage(rule) : rulesOverview(this.rules.length)));
    this.#page.scrollTop = 0;
    this.#markCurrent()?.scrollIntoView({ block: "nearest" });
    const isBrowsing = this.#index.contains(document.activeElement) && this.#index.checkVisibility();
    if (!isBrowsing) (rule ? this.#page : this.#search).focus();
    if (code && !rule) this.#count.textContent = "No rule has the code in this address.";
  }

  close(): void {
    this.#dialog.close();
  }

  async #filter(): Promise<void> {
    const query = this.#search.value;
    const explaining = query.trim() === "" ? [] : await shared.run("explain", query);
    if (query !== this.#search.value) return;
    const words = query.toLowerCase().match(/[a-z0-9]+/g) ?? [];
    const mentions = ({ code, summary, why, help }: Rule) => {
      const text = [code, summary, why, help].join(" ").toLowerCase();
      return words.every((word) => text.includes(word));
    };
    this.#list(this.rules.filter((rule) => explaining.includes(rule.code) || mentions(rule)));
    this.#markCurrent();
  }

  #list(rules: Rule[]): void {
    const entries = rules.flatMap((rule, position) => [
      rule.family !== rules[position - 1]?.family && h("h3", {}, rule.family),
      h(
        "a",
        { className: `item ${rule.level}`, href: `#/rule/${rule.code}` },
        icon(rule.level),
        rule.code,
        h("small", {}, ...prose(rule.summary)),
      ),
    ]);
    fill(this.#index, ...entries);
    this.#count.textContent = rules.length > 0 ? counted(rules.length, "rule") : "No rule matches.";
  }

  #markCurrent(): Element | null {
    for (const link of this.#index.querySelectorAll("a"))
      link.ariaCurrent = link.hash === location.hash ? "page" : null;
    return this.#index.querySelector("[aria-current]");
  }
}
