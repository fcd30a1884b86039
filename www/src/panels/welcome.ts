// What stands beside an empty editor.
import { h } from "../dom.js";
import { exampleLinks } from "../examples.js";
import { icon } from "../icons.js";

export function inputWelcome(): HTMLElement {
  return welcome(
    "Why did the API refuse that?",
    "Paste whatever you have, even the error alone. You get the cause, the exact place, the source that says so, " +
      "and, where there is one, a repair.",
    exampleLinks(),
  );
}

export function planWelcome(): HTMLElement {
  return welcome(
    "Hold traffic to a plan",
    "A plan is a request plus its governance: retention, models, domains and who authorizes each tool. " +
      "Paste one here, and the input is also checked against it. To check a plan alone, paste it as the input.",
    exampleLinks().filter((link) => link.matches("[href$=plan]")),
  );
}

function welcome(title: string, lead: string, examples: HTMLElement[]): HTMLElement {
  const privacy = "It all runs in this tab. Nothing you paste is sent or stored.";
  return h(
    "div",
    { className: "welcome" },
    h("h2", {}, title),
    h("p", { className: "lead" }, lead),
    h("h3", {}, "Try an example"),
    h("div", { className: "examples" }, ...examples),
    h("p", { className: "privacy" }, icon("lock"), privacy),
  );
}
