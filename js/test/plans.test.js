import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { check, describePlan, startPlan } from "turnlint";
import { folderWith, reportsOf, sound, turnlint } from "./support.js";

const read = (path) => JSON.parse(readFileSync(new URL(`../../${path}`, import.meta.url), "utf8"));
const examples = readdirSync(new URL("../../examples/plans", import.meta.url)).map((name) =>
  read(`examples/plans/${name}`),
);
const plan = read("examples/plans/web-search-tool.json");
const within = { ...sound, tools: plan.request.tools };
const beyond = { ...sound, tools: [{ ...plan.request.tools[0], max_uses: 50 }] };
const codes = ({ issues }) => issues.map(({ code }) => code);

/** Copies of `value`, each with one member outside a request misspelt, mistyped or left out. */
function* mutations(value) {
  if (typeof value !== "object" || value === null) return;
  for (const [key, member] of Object.entries(value)) {
    const replaced = (next) => Object.assign(structuredClone(value), { [key]: next });
    if (key !== "exchanges") yield replaced(-1);
    if (!Array.isArray(value)) {
      const { [key]: _, ...rest } = value;
      yield* [rest, { ...rest, [`${key}_`]: member }];
    }
    if (key !== "request" && key !== "exchanges") yield* [...mutations(member)].map(replaced);
  }
}

test("the schemas and the engine agree on the examples, and on each slip in them", () => {
  const fits = new Ajv().compile(read("schemas/plan.schema.json"));
  const isReport = new Ajv().compile(read("schemas/report.schema.json"));
  const exchanges = [{ request: { body: within } }];
  const traces = [{ plan }, { governance: plan.governance }].map((it) => ({ schema_version: "1.0", ...it, exchanges }));
  const isShapeFault = (code) => /^plan-(field|version)-|^activation-invalid$/.test(code);
  assert.equal(examples.length, 7);
  for (const example of [...examples, ...traces]) {
    assert.ok(fits(example) && check(example).valid, JSON.stringify(example));
    for (const mutant of mutations(example)) {
      const report = check(JSON.stringify(mutant));
      assert.ok(isReport(report));
      if (fits(mutant)) assert.ok(!codes(report).some(isShapeFault), JSON.stringify(mutant));
      else assert.ok(!report.valid, JSON.stringify(mutant));
    }
  }
});

test("a plan is taken as an object, as text or as bytes", () => {
  for (const form of [plan, JSON.stringify(plan), Buffer.from(`\ufeff${JSON.stringify(plan)}`)]) {
    assert.deepEqual(codes(check(within, { plan: form })), []);
    assert.deepEqual(codes(check(beyond, { plan: form })), ["limit-above-plan"]);
    const { valid, zdr, hipaa } = describePlan(form);
    assert.deepEqual({ valid, zdr, hipaa }, { valid: true, zdr: true, hipaa: false });
  }
  assert.equal(describePlan(sound).valid, false);
  assert.throws(() => startPlan("search"), /web-search-tool/);
});

test("--plan checks the plan, then holds the files to it", () => {
  const cwd = folderWith({ "plan.json": plan, "within.json": within, "beyond.json": beyond });
  const status = (...files) => turnlint(["--plan", "plan.json", ...files], { cwd }).status;
  assert.deepEqual([status(), status("within.json"), status("beyond.json")], [0, 0, 1]);
});

test("init writes a plan, names what is left to decide, and overwrites nothing", () => {
  const cwd = folderWith({ "capture.json": within });
  const started = turnlint(["init", "code-execution-tool"], { cwd });
  assert.equal(JSON.parse(started.stdout).activation, "code-execution-tool");
  assert.match(started.stderr, /`zdr`.*`container`/s);

  const draft = ["init", "--from", "capture.json", "-o", "plan.json"];
  assert.equal(turnlint(draft, { cwd }).status, 0);
  assert.deepEqual(JSON.parse(readFileSync(join(cwd, "plan.json"))).request.tools, within.tools);
  for (const args of [draft, ["init"], ["init", "search"], ["init", "--from", "plan.json"]]) {
    assert.equal(turnlint(args, { cwd }).status, 2, args.join(" "));
  }
});

test("the Markdown page has the verdict, the plan, the findings, the risks and the evidence", () => {
  const cwd = folderWith({ "plan.json": plan, "beyond.json": beyond });
  const { stdout, status } = turnlint(["--plan", "plan.json", "beyond.json", "--format", "markdown"], { cwd });
  assert.equal(status, 1);
  assert.match(stdout, /Verdict: fail.*"max_uses": 5.*limit-above-plan.*## Residual risks.*## Evidence.*RETENTION/s);
  assert.equal(stdout.match(/Publishers may keep/g).length, 1);
});

test("text from the input stays text in Markdown", () => {
  const name = "a`<img src=x>[b](c)|\n# d";
  const cwd = folderWith({ "plan.json": { ...plan, governance: { ...plan.governance, [name]: name } } });
  const { stdout } = turnlint(["plan.json", "--format", "markdown"], { cwd });
  const outsideCode = stdout.replace(/(`+).+?\1/g, "");
  assert.match(stdout, /img src/);
  assert.doesNotMatch(outsideCode, /(?<!\\)(<img|\[b\])|^# d/m);
  assert.doesNotMatch(stdout, /\)\|/);
});

test("named .mcp.json files override one another in order, and those in a folder do not", () => {
  const config = { mcpServers: { fares: { command: "npx" } } };
  const cwd = folderWith({ "home/.mcp.json": config, ".mcp.json": config });
  const [first, second] = reportsOf(["home/.mcp.json", ".mcp.json"], { cwd });
  assert.deepEqual([codes(first), codes(second)], [[], ["mcp-entry-overridden"]]);
  assert.match(second.issues[0].message, /home\/\.mcp\.json/);
  assert.deepEqual(reportsOf(["."], { cwd }).map(codes), [[], []]);
});
