import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { decode } from "turnlint";

test("decode gives the text of UTF-8, UTF-16 and gzip, without a byte order mark", () => {
  const text = '{"tide": "🌊"}\r\n';
  for (const bytes of [Buffer.from(`\ufeff${text}`), Buffer.from(`\ufeff${text}`, "utf16le"), gzipSync(text)]) {
    assert.equal(decode(bytes), text);
  }
});
