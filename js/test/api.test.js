import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { Ajv } from "ajv";
import { check, checkStream, redact, rules } from "turnlint";
import { FAULT_CODE, FAULT_POINTER, faulty, sound } from "./support.js";

const places = (report) => report.issues.map(({ code, pointer }) => [code, pointer]);

test("strings, bytes and objects get the same verdict", () => {
  const text = JSON.stringify(faulty());
  const bytes = new TextEncoder().encode(text);
  const foreignBytes = runInNewContext("Uint8Array.from(bytes)", { bytes });
  assert.deepEqual(places(check(text)), [[FAULT_CODE, FAULT_POINTER]]);
  for (const same of [bytes, bytes.buffer, foreignBytes, Buffer.from(`xx${text}`).subarray(2)]) {
    assert.deepEqual(check(same), check(text));
  }
  assert.deepEqual(places(check(faulty())), places(check(text)));
  assert.equal(check(faulty()).issues[0].range, undefined);
  assert.equal(check(sound).valid, true);
});

test("a range slices out the culprit, whatever text comes before it", () => {
  for (const system of ["é🌊", "東".repeat(3_000_000), "a".repeat(2_000_000)]) {
    const text = JSON.stringify({ system, ...faulty() });
    const { start, end } = check(text).issues[0].range;
    assert.deepEqual(JSON.parse(text.slice(start.offset, end.offset)), faulty().messages[1].content[0]);
  }
});

test("every rule's examples get the report that the native engine writes", () => {
  const native = JSON.parse(readFileSync(new URL("../generated/reports.json", import.meta.url), "utf8"));
  assert.ok(native.length > rules().length);
  for (const { text, report } of native) assert.deepEqual(check(text, { excerpts: true }), report);
});

test("nothing of one call reaches the next", () => {
  const options = { rules: { [FAULT_CODE]: "warning" } };
  assert.equal(check(faulty(), options).issues[0].severity, "warning");
  options.rules[FAULT_CODE] = "off";
  assert.deepEqual(check(faulty(), options).issues, []);
  assert.equal(check(faulty()).valid, false);
  assert.equal(check("").kind, "unknown");
});

test("ignored findings are counted", () => {
  const under = (ignore) => check(faulty(), { ignore: [ignore] });
  for (const ignore of [{}, { codes: [FAULT_CODE] }, { pointer: "/messages/1" }, { pointer: "/messages/*/content" }]) {
    assert.deepEqual([under(ignore).valid, under(ignore).silenced], [true, 1]);
  }
  for (const ignore of [{ codes: [] }, { pointer: "/mess" }, { codes: [FAULT_CODE], pointer: "/tools" }]) {
    assert.deepEqual([under(ignore).valid, under(ignore).silenced], [false, undefined]);
  }
});

test("bad arguments throw a TypeError that names the fault", () => {
  const throws = (call, message) => assert.throws(call, { name: "TypeError", message });
  throws(() => check(undefined), /not Undefined/);
  throws(() => check(Promise.resolve("{}")), /not Promise/);
  throws(() => check(sound, { plans: "{}" }), /unknown option `plans`; did you mean `plan`/);
  throws(() => check(sound, { betas: "a,b" }), /betas/);
  throws(() => check(sound, { ignore: [{ code: FAULT_CODE }] }), /codes/);
  throws(() => check(sound, { rules: { "server-call-unanswerd": "off" } }), new RegExp(FAULT_CODE));
  assert.equal(check(sound).valid, true);
});

test("a file in chunks gets the report of the whole", async () => {
  const bytes = Buffer.from(`${JSON.stringify({ request: { body: faulty() } })}\r\n`.repeat(3));
  const whole = check(bytes, { excerpts: true });
  assert.equal(whole.valid, false);
  for (const size of [1, 7, 4096]) {
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
      bytes.subarray(i * size, (i + 1) * size),
    );
    assert.deepEqual(await checkStream(chunks, { excerpts: true }), whole);
  }
});

test("reports fit the shipped schema", () => {
  const schema = JSON.parse(readFileSync(new URL(import.meta.resolve("turnlint/schemas/report.schema.json"))));
  const fits = new Ajv().compile(schema);
  for (const input of [JSON.stringify(faulty()), sound, { ...sound, brand_new_field: true }, "{"]) {
    assert.ok(fits(check(input, { excerpts: true })), JSON.stringify(fits.errors));
  }
  assert.equal(fits({ ...check(sound), kind: "other" }), false);
});

test("rules() describes each code once", () => {
  const all = rules();
  assert.equal(new Set(all.map(({ code }) => code)).size, all.length);
  const rule = all.find(({ code }) => code === FAULT_CODE);
  assert.equal(rule.level, "error");
  assert.match(rule.sources[0].url, /^https:/);
});

test("redact() masks a key", () => {
  assert.equal(redact("é x-api-key: abc123"), "é x-api-key: [redacted]");
});
