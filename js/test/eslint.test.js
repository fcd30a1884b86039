import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import parser from "@typescript-eslint/parser";
import { Linter } from "eslint";
import { check } from "turnlint";
import turnlint from "turnlint/eslint";
import { faulty } from "./support.js";

const SEARCH = 'type: "web_search_20250305", name: "web_search"';
const BAD_TOOL = '{ type: "web_search_20250305", name: "search" }';
const WRONG_NAME = ['tool-name-wrong at "search"'];
const HEAD = 'model: "claude-sonnet-4-6", max_tokens: 1024';
const ADVISOR = 'tools: [{ type: "advisor_20260301", name: "advisor", model: "claude-opus-5" }]';
const create = (members) => `client.messages.create({ ${HEAD}, messages, ${members} })`;

function messagesOf(source, config = {}, plugin = turnlint) {
  const messages = new Linter().verify(source, [plugin.configs.recommended, config]);
  assert.deepEqual(
    messages.filter(({ fatal }) => fatal),
    [],
  );
  return messages;
}

/** Each problem as its rule and the text that it marks. */
function lint(source, config) {
  const lines = source.split("\n");
  return messagesOf(source, config).map(({ ruleId, line, column, endLine, endColumn }) => {
    const marked = lines[line - 1].slice(column - 1, endLine === line ? endColumn - 1 : undefined);
    return `${ruleId.replace("turnlint/", "")} at ${marked}`;
  });
}
const lintTs = (source) => lint(source, { languageOptions: { parser } });

function assertClean(sources) {
  for (const source of sources) assert.deepEqual(lint(source), [], source);
}

test("a request in source draws what the same JSON draws, with its message and help", () => {
  const [issue] = check(faulty()).issues;
  const [message, ...others] = messagesOf(`client.messages.create(${JSON.stringify(faulty())})`);
  assert.deepEqual([message.ruleId, message.severity, others], [`turnlint/${issue.code}`, 2, []]);
  assert.equal(message.message, `${issue.message}. ${issue.help}`);
});

test("a fault is marked on its own node, once", () => {
  for (const source of [
    create(`system: "🌊", tools: [${BAD_TOOL}]`),
    `export const tools = [${BAD_TOOL}];`,
    `const tool = ${BAD_TOOL};\n${create("tools: [tool]")};\n${create("tools: [...more, tool]")}`,
    `function tools() { return [${BAD_TOOL}]; }`,
    `const tools = []; if (on) tools.push(${BAD_TOOL});`,
    `const params = { tools: [${BAD_TOOL}] }; params.stream = true; params.tools.push(other);`,
    `this.anthropic?.beta.messages.stream({ model, messages, tools: on ? [${BAD_TOOL}] : [] })`,
    `const tool = { type: "web_search_20250305", name: "search", ...(a && { max_uses }), ...(b ? { strict } : {}) }`,
  ]) {
    assert.deepEqual(lint(source), WRONG_NAME, source);
  }
});

test("constants, templates, arithmetic and spreads are evaluated", () => {
  const source = `const DATE = "20250305", LIMITS = { uses: 2 - 2 }, base = { name: "web_search" };
    const type = \`web_search_\${DATE}\`;
    ${create("tools: [{ ...base, type, max_uses: LIMITS.uses }]")}`;
  assert.deepEqual(lint(source), ["field-out-of-range at LIMITS.uses"]);
});

test("a misspelt key is found even when its value is not known", () => {
  assert.deepEqual(lint(`use({ ${SEARCH}, maxUses: limit })`), ["field-not-permitted at maxUses"]);
});

test("TypeScript's wrappers are seen through", () => {
  for (const source of [
    `const tool = ${BAD_TOOL} as const satisfies Tool; type T = typeof tool; ${create("tools: [tool!]")}`,
    `const tool = { type: "web_search_20250305" as const, name: "search" as any }`,
    `const tool = ${BAD_TOOL}; const { type, ...rest } = tool; const [, second = 1] = [tool];`,
    `const tool = Object.freeze(<Tool>${BAD_TOOL})`,
  ]) {
    assert.deepEqual(lintTs(source), WRONG_NAME, source);
  }
  assert.deepEqual(lintTs(`const tool = ${BAD_TOOL}; (tool as any).name = "web_search";`), []);
  const params = `const params = { ${HEAD}, messages, top_k: "5" } satisfies Params; client.messages.create(params)`;
  assert.deepEqual(lintTs(params), ['field-wrong-type at "5"']);
});

test("what is not static draws nothing", () => {
  assertClean([
    "client.messages.create(params); client.messages.create(); client.messages.create(...args)",
    'client.messages.create({ model: "claude-opus-5", ...rest })',
    `client.messages.create({ ${HEAD}, messages: [...history, { role: "user", content: [result] }] })`,
    `client.messages.countTokens({ model: "claude-opus-5", messages })`,
    create('tools, tool_choice: { type: "tool", name: "lookup" }'),
    create("temperature: undefined, system: prompt(), [key]: 1, get stream() { return true; }"),
    `use({ ${SEARCH}, allowed_domains: ["example.com"], blocked_domains: options.blocked })`,
    `use({ type: "web_search_20250305", name: "search", ...overrides })`,
    `let name = "search"; name = "web_search"; use({ type: "web_search_20250305", name })`,
    `const parts = []; parts.push("web_search"); use({ type: "web_search_20250305", name: parts.join("") })`,
    `const a = { ...b }, b = { ...a }; ${create("...a")}`,
  ]);
});

test("a rule stays silent where an unknown part could make the request right", () => {
  const lookup = 'name: "lookup", input_schema: { type: "object", properties: { a: { enum: [x, "b"] } } }';
  const result = '{ role: "user", content: [{ type: "tool_result", tool_use_id: "toolu_1", content: "3" }] }';
  const call = '{ type: "server_tool_use", id: "srvtoolu_1", name: "web_search", input: {} }';
  const schema =
    '{ type: "object", additionalProperties: false, properties: { a: { $ref: "#/$defs/A" } }, $defs: { ...d } }';
  assertClean([
    create("tools: [{ ...search, max_uses: 1 }]"),
    create(`tools: [{ ${lookup}, input_examples: [{ a: "c" }] }]`),
    create(`tools: [{ ${lookup}, defer_loading: true }], betas: [beta]`),
    create(`tools: [{ name: "a", strict: true, input_schema: ${schema} }]`),
    create("thread, messages: []"),
    create(`thread, messages: [${result}]`),
    create(`tools, messages: [ask, { role: "assistant", content: [${call}, result] }, ...more]`),
  ]);
});

test("a variable that can change is not taken at its first value", () => {
  const tool = `const tool = ${BAD_TOOL};`;
  const call = `client.messages.create({ ${HEAD}, messages })`;
  const history = `const messages = ${JSON.stringify(faulty().messages)};`;
  assert.equal(lint(`${history} console.log(messages.length, messages); ${call}`).length, 1);
  assertClean([
    `${tool} tool.name = "web_search"; ${create("tools: [tool]")}`,
    `${tool} Object.assign(tool, fixes);`,
    `${tool} const alias = tool; delete alias.name;`,
    `${tool} const all = { tools: [tool] }; all.tools[0].name = name;`,
    `${tool} for (const each of [tool]) each.name = name;`,
    `${tool} [tool].forEach((each) => { each.name = name; });`,
    `${tool} const [first] = [tool]; first.name = name;`,
    `${tool} const { other, ...rest } = { tool }; rest.tool.name = name;`,
    `${history} messages.splice(1, 1); ${call}`,
    `${history} repair(messages); ${call}`,
    `${history} messages[1].content.push(result); ${call}`,
    `export ${history} ${call}`,
    `const params = { model: "claude-opus-5", messages }; params.max_tokens = 1; client.messages.create(params)`,
  ]);
});

test("objects that only look alike are left alone", () => {
  const sdk = 'import Anthropic from "@anthropic-ai/sdk";';
  assertClean([
    `${sdk} twilio.messages.create({ from: "a", to: "b", body: "Hello" })`,
    `${sdk} openai.beta.threads.messages.create({ role: "user", content: "" })`,
    'other.messages.create({ model: "large-2", messages: [{ role: "tool", content: "" }] })',
    'openai.responses.create({ model: "gpt-5", tools: [{ type: "web_search", name: "search" }] })',
    'client.beta.agents.create({ model, tools: [{ type: "mcp_toolset", mcp_server_name: "a", configs: [] }] })',
    'expect(tool).toMatchObject({ type: "web_search_20250305" })',
    'expect(body).toMatchObject({ tools: [{ type: "web_search_20250305" }] })',
  ]);
  assert.match(lint(`${sdk} client.messages.create({ model, messages, max_tokens: "5" })`)[0], /^field-wrong-type/);
  assert.match(lint('post({ model, tools: [{ type: "web_search_20250305" }] })')[0], /^field-missing/);
});

test("a beta is missed only where no header can supply it", () => {
  const body = `{ ${HEAD}, messages, ${ADVISOR}, betas: ["compact-2026-01-12"] }`;
  assert.match(lint(`client.beta.messages.create(${body}, { signal })`).join(), /^beta-missing/);
  assertClean([
    create(ADVISOR),
    create(`${ADVISOR}, betas`),
    `client.beta.messages.create(${body}, { headers })`,
    `const client = new Anthropic({ defaultHeaders: { "anthropic-beta": b } }); client.beta.messages.create(${body})`,
  ]);
});

test("settings reach the engine", () => {
  assert.match(lint(create(ADVISOR), { settings: { turnlint: { betas: [] } } }).join(), /^beta-missing/);
  assert.throws(() => lint(create(ADVISOR), { settings: { turnlint: { beta: [] } } }), /unknown option/);
});

test("a cloud's SDK sets the platform", () => {
  const call = create('tools: [{ type: "web_fetch_20250910", name: "web_fetch" }]');
  const bedrock = 'import { AnthropicBedrock } from "@anthropic-ai/bedrock-sdk";';
  assert.match(messagesOf(`${bedrock} ${call}`)[0].message, /Bedrock/);
  assertClean([call, `${bedrock} import Anthropic from "@anthropic-ai/sdk"; ${call}`]);
});

test("a fix that replaces one literal or key is suggested", () => {
  const suggested = (source) => {
    const [{ range, text }] = messagesOf(source)[0].suggestions.map(({ fix }) => fix);
    return source.slice(0, range[0]) + text + source.slice(range[1]);
  };
  assert.equal(suggested(`use(${BAD_TOOL.replaceAll('"', "'")})`), `use({ ${SEARCH.replaceAll('"', "'")} })`);
  assert.equal(suggested(`use({ ${SEARCH}, maxUses: 2, strict })`), `use({ ${SEARCH}, max_uses: 2, strict })`);
  assert.equal(suggested(`use({ ${SEARCH}, maxUses })`), `use({ ${SEARCH}, max_uses: maxUses })`);
  const [byConstant] = messagesOf('const name = "search"; use({ type: "web_search_20250305", name })');
  assert.equal(byConstant.suggestions, undefined);
});

test("a finding that is milder than its code is only a warning", () => {
  const [message] = messagesOf(
    create('betas: [], tools: [{ type: "code_execution_20250522", name: "code_execution" }]'),
  ).filter(({ message }) => message.endsWith("(beta-missing)"));
  assert.deepEqual([message.ruleId, message.severity], ["turnlint/other-warning", 1]);
});

test("ESLint's comments silence one code", () => {
  assertClean([`// eslint-disable-next-line turnlint/tool-name-wrong\nuse(${BAD_TOOL})`]);
});

test("constants that double at each step do not blow up", () => {
  const steps = (make) => Array.from({ length: 40 }, (_, n) => `const a${n + 1} = ${make(`a${n}`)};`).join("");
  for (const make of [(a) => `[${a}, ${a}]`, (a) => `[...${a}, ...${a}]`, (a) => `{ x: ${a}, y: ${a} }`]) {
    const tool = "tools: [{ name: 'a', input_schema: { type: 'object', default: a40 } }]";
    assertClean([`const a0 = [1]; ${steps(make)} ${create(tool)}`]);
  }
});

test("the plugin can be required", () => {
  assert.equal(messagesOf(`use(${BAD_TOOL})`, {}, createRequire(import.meta.url)("turnlint/eslint")).length, 1);
});
