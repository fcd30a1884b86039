// What the user says of requests that do not show their headers.
import type { Options, PlatformName } from "turnlint";
import { definitions } from "../../../schemas/config.schema.json";
import { byId, h } from "../dom.js";

const form = byId<HTMLFormElement>("headers");

export function setUpHeaders(onChange: () => void): void {
  form.querySelector("select")?.append(...definitions.PlatformName.enum.map((name) => h("option", {}, name)));
  form.onsubmit = (event) => event.preventDefault();
  form.oninput = () => {
    form.betas.disabled = form.noBetas.checked;
    const isInUse = Object.values(headerOptions()).some((value) => value !== undefined);
    form.previousElementSibling?.classList.toggle("in-use", isInUse);
    onChange();
  };
}

export function headerOptions(): Options {
  const fields = new FormData(form);
  const given = (name: string) => fields.get(name)?.toString().trim() || undefined;
  return {
    platform: given("platform") as PlatformName | undefined,
    apiVersion: given("apiVersion"),
    betas: fields.has("noBetas") ? [] : (given("betas")?.match(/[^\s,"']+/g) ?? undefined),
  };
}
