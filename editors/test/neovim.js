// Run by `npm run test:editors`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { CLI, folderWith } from "../../js/test/support.js";
import { FIXED, SAMPLE } from "./sample.js";

test("Neovim, set up as the docs say, shows, explains, links, outlines and fixes", () => {
  const docs = readFileSync(new URL("../../docs/editors.md", import.meta.url), "utf8");
  const folder = folderWith({ "init.lua": /```lua\n(.*?)```/s.exec(docs)[1], "request.json": SAMPLE });
  symlinkSync(CLI, join(folder, "turnlint"));
  const env = { ...process.env, PATH: `${folder}${delimiter}${process.env.PATH}`, XDG_STATE_HOME: folder };
  const script = fileURLToPath(new URL("neovim.lua", import.meta.url));
  const args = ["--headless", "-n", "-i", "NONE", "-u", "init.lua", "request.json", "-S", script];

  const seen = JSON.parse(execFileSync("nvim", args, { cwd: folder, env, encoding: "utf8", stdio: "pipe" }));
  assert.equal(seen.failure, undefined);
  assert.deepEqual(seen.diagnostics, [["tool-name-wrong", '"search"']]);
  assert.match(seen.hover, /^Basic web search/);
  assert.match(seen.definition, /server_tool_use/);
  assert.match(seen.outline.join(), /user.*assistant.*web_search.*web_search result.*user/);
  assert.equal(readFileSync(join(folder, "request.json"), "utf8"), FIXED);
});
