import assert from "node:assert/strict";
import { test } from "node:test";
import { check } from "turnlint";
import { faulty, sound } from "./support.js";

// No input is known to panic, so these tests reach into the instance and ask it for an impossible buffer.
const instances = [];
let shouldPanic = false;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, args) {
    const { exports } = new Instance(...args);
    instances.push(exports);
    return { exports: { ...exports, check: () => (shouldPanic ? exports.reserveInput(-1) : exports.check()) } };
  },
});

test("a panic is an Error, and the next call works on a fresh instance", (t) => {
  t.mock.method(console, "error", () => {});
  const expected = check(faulty());
  const before = instances.length;
  shouldPanic = true;
  assert.throws(() => check(faulty()), { name: "Error", message: /bug in turnlint.*capacity overflow/s });
  shouldPanic = false;
  assert.deepEqual(check(faulty()), expected);
  assert.equal(instances.length, before + 1);
});

test("memory is flat over many calls, and given back after a huge input", () => {
  const memory = () => instances.at(-1).memory.buffer.byteLength;
  const text = JSON.stringify(faulty());
  check(text);
  const settled = memory();
  for (let call = 0; call < 5000; call++) check(text);
  assert.equal(memory(), settled);

  check({ ...sound, system: "a".repeat(100 * 2 ** 20) });
  assert.ok(memory() > 100 * 2 ** 20);
  check(text);
  assert.equal(memory(), settled);
});
