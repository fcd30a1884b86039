import assert from "node:assert/strict";
import { test } from "node:test";
import { check, renderPretty } from "turnlint";
import { FAULT_CODE, faulty, folderWith, sound, turnlint } from "./support.js";

const FORMATS = ["pretty", "json", "sarif", "github"];

function printed(format, content, name = "a.json") {
  return turnlint([name, "--format", format], { cwd: folderWith({ [name]: content }) }).stdout;
}

test("the underline stands beneath the culprit, after wide characters and on a cut line", () => {
  const text = JSON.stringify({ system: `${"a".repeat(500)}東京`, brand_new_field: true, ...sound });
  const lines = renderPretty(check(text, { excerpts: true }), { file: "a.json" }).split("\n");
  assert.equal(lines[1], ` --> a.json:1:${text.indexOf('"brand_new_field"') + 1}`);
  assert.match(lines[3], /^1 \| …a+東京","brand_new_field":true,.{0,30}…$/);
  assert.equal(lines[4].indexOf("^"), lines[3].indexOf('"brand') + "東京".length);
  assert.equal(lines[4].match(/\^+/)[0].length, '"brand_new_field"'.length);
});

test("a span of several lines is bracketed", () => {
  const lines = renderPretty(check(JSON.stringify(faulty(), null, 1), { excerpts: true })).split("\n");
  assert.deepEqual(lines.slice(3, 7), [
    "12 | /     {",
    '13 | |      "type": "server_tool_use",',
    '14 | |      "id": "srvtoolu_01", …',
    "   | |___________________________^",
  ]);
});

test("without text, a finding is placed by its pointer", () => {
  assert.match(
    renderPretty(check(faulty())),
    /^error\[server-call-unanswered\]: .+\n --> input \/messages\/1\/content\/0\n/,
  );
  assert.equal(renderPretty(check(sound)), "");
});

test("no format lets the input or its name reach a terminal or a CI runner", () => {
  const hostile = "\x1b[2J\u009b\u202e\r\n::error::x ##[error]y";
  const content = JSON.stringify({ ...sound, [hostile]: 1 }).replace("{", `{/* ${hostile} */`);
  for (const format of FORMATS) {
    const output = printed(format, content, `a${hostile}.json`);
    assert.match(output, /error::x/, format);
    assert.doesNotMatch(output.replaceAll("\n", ""), /[\p{Cc}\u202e]|##\[/u, format);
    assert.doesNotMatch(output, /^\s*::error::/m, format);
  }
});

test("no format prints a credential", () => {
  const content = JSON.stringify({ api_key: "hunter2hunter2", ...sound, "sk-ant-api03-AbCdEf123456": 1 });
  for (const format of FORMATS) {
    const output = printed(format, content);
    assert.match(output, /redacted/, format);
    assert.doesNotMatch(output, /hunter2|AbCdEf/, format);
  }
});

test("github annotates the file and lines", () => {
  const { range } = check(JSON.stringify(faulty(), null, 2)).issues[0];
  const [command, body] = printed("github", faulty("srvtoolu_01"), "a,b:c.json").split("::").slice(1);
  assert.equal(
    command,
    `error title=turnlint ${FAULT_CODE},file=a%2Cb%3Ac.json,line=${range.start.line},endLine=${range.end.line}`,
  );
  assert.match(body, /^.*srvtoolu_01.*%0A.+\n$/);
});

test("sarif has a result, its place and its rule", () => {
  const { range } = check(JSON.stringify(faulty(), null, 2)).issues[0];
  const { version, runs } = JSON.parse(printed("sarif", faulty(), "my logs/a.json"));
  const [{ tool, results }] = runs;
  assert.deepEqual(
    [version, tool.driver.rules[0].id, results[0].ruleId, results[0].level],
    ["2.1.0", FAULT_CODE, FAULT_CODE, "error"],
  );
  assert.deepEqual(results[0].locations[0].physicalLocation, {
    artifactLocation: { uri: "my%20logs/a.json" },
    region: {
      startLine: range.start.line,
      startColumn: range.start.column,
      endLine: range.end.line,
      endColumn: range.end.column,
    },
  });
});

test("sarif does not let the input form a link", () => {
  const [result] = JSON.parse(printed("sarif", { ...sound, "[a](https://example.com)": 1 })).runs[0].results;
  assert.ok(result.message.text.includes("\\[a\\](https://example.com)"));
});
