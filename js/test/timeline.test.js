import assert from "node:assert/strict";
import { test } from "node:test";
import { timeline } from "turnlint";
import { FAULT_POINTER, faulty } from "./support.js";

test("timeline gives each call's state and place, for text and for its bytes", () => {
  const text = JSON.stringify(faulty());
  const [{ turns, calls }] = timeline(text).conversations;
  const [{ state, at, result }] = calls;
  const { pointer, range } = turns[at.turn].blocks[at.block].place;
  assert.deepEqual([state, result, pointer], ["abandoned", null, FAULT_POINTER]);
  assert.equal(JSON.parse(text.slice(range.start.offset, range.end.offset)).type, "server_tool_use");
  assert.deepEqual(timeline(new TextEncoder().encode(text)), timeline(text));
});

test("an object's timeline has pointers and no ranges", () => {
  assert.deepEqual(timeline(faulty()).conversations[0].turns[2].place, { pointer: "/messages/2", range: null });
});
