// Addresses name examples and rules. Nothing that the user gave ever goes into one.
import { shared } from "./engine/client.js";
import { exampleText, ruleExamples } from "./examples.js";
import { notify } from "./notices.js";
import type { RulesDialog } from "./panels/rules.js";
import type { Workbench } from "./workbench.js";

export class Router {
  /** The address of the example in the editor; empty once it has been changed. */
  #loaded = "";
  #rules?: RulesDialog;

  async follow(bench: Workbench): Promise<void> {
    const address = location.hash;
    const [section, name, kind, ordinal] = address.slice("#/".length).split("/");
    if (section === "rules" || (section === "rule" && !kind)) return this.#showRules(name);
    if (address === this.#loaded || (section !== "rule" && section !== "example")) return this.#rules?.close();
    const text = await (section === "rule" ? ruleExample(name, kind, Number(ordinal)) : exampleText(name));
    if (address !== location.hash) return;
    if (text === undefined) return notify("There is no example at this address.");
    const isForPlanTab = section === "example" && name?.endsWith("plan") && bench.active === bench.plan;
    if (!isForPlanTab) bench.show(bench.input);
    bench.load(text);
    if (!isForPlanTab) this.#settleOn(address);
    this.#rules?.close();
    bench.active.editor.scrollPageHere();
  }

  forgetExample(): void {
    if (location.hash !== "" || this.#loaded !== "") this.#settleOn("");
  }

  async #showRules(code: string | undefined): Promise<void> {
    const address = location.hash;
    const [{ RulesDialog }, rules] = await Promise.all([import("./panels/rules.js"), shared.run("rules")]);
    if (address !== location.hash) return;
    this.#rules ??= new RulesDialog(rules, () => {
      this.#rules = undefined;
      this.#settleOn(this.#loaded);
    });
    this.#rules.show(code);
  }

  #settleOn(address: string): void {
    this.#loaded = address;
    history.replaceState(null, "", address || location.pathname);
  }
}

async function ruleExample(code = "", kind: string | undefined, ordinal: number): Promise<string | undefined> {
  if (kind !== "fails" && kind !== "passes") return undefined;
  return (await ruleExamples(code))?.[kind][ordinal - 1];
}
