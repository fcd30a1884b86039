// `check` on each input form.
import { check } from "turnlint";
import { FORMS } from "../inputs/forms.js";
import { clientCalls, serverToolTurns } from "../inputs/generated.js";
import { medianTimes, printTable, rounded } from "../measure.js";

/** @param {import("../measure.js").Setup} setup */
export async function run({ rounds }) {
  const requests = { "3 KB": clientCalls(3e3), "2 MB turns": serverToolTurns(2e6), "2 MB calls": clientCalls(2e6) };
  /** @type {Record<string, object>} */
  const rows = {};
  for (const [form, write] of Object.entries(FORMS)) {
    const works = Object.entries(requests).map(([name, json]) => {
      const input = write(json);
      if (!check(input).valid) throw new Error(`${name} as ${form} is not valid: ${check(input).issues[0]?.message}`);
      return [name, () => check(input)];
    });
    const times = await medianTimes(Object.fromEntries(works), Math.min(rounds, 7));
    rows[form] = Object.fromEntries(Object.entries(times).map(([name, time]) => [name, rounded(time)]));
  }
  printTable("Forms, in milliseconds for a request of this size", rows);
}
