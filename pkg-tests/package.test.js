import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import * as esbuild from "esbuild";
import { checkout, Project } from "./support/project.js";

const project = Project.withTarball().copy(new URL("apps", import.meta.url));
const tool = (name) => join(checkout, "node_modules/.bin", name);

test("the CLI runs from the installed package", () => {
  project.write("traffic/a.json", '[{ "role": "user", "content": "Hello" }]');
  assert.match(project.run(project.path("node_modules/.bin/turnlint"), ["traffic"]), /^Checked 1 file/m);
});

test("publint finds nothing", () => {
  assert.match(project.run(tool("publint"), ["--strict", project.tarball]), /All good/);
});

test("attw finds nothing", () => {
  const args = [project.tarball, "--no-definitely-typed", "--exclude-entrypoints", "turnlint.wasm"];
  assert.match(project.run(tool("attw"), args), /No problems found/);
});

test("types are exact, under import and require", () => {
  copyFileSync(project.path("types.ts"), project.path("types.cts"));
  const args = ["--strict", "--noEmit", "--module", "node16", "--target", "es2022", "types.ts", "types.cts"];
  assert.equal(project.run(tool("tsc"), args), "");
});

test("the library loads no other package", async () => {
  const options = { absWorkingDir: project.folder, bundle: true, platform: "node", write: false, metafile: true };
  const { metafile } = await esbuild.build({ ...options, entryPoints: ["script.js"] });
  const packages = Object.keys(metafile.inputs).flatMap((path) => /^node_modules\/([^/]+)/.exec(path)?.[1] ?? []);
  assert.deepEqual([...new Set(packages)], ["turnlint"]);
});

test("it installs from a git URL", () => {
  // A repository of the working tree, so that the test covers what is not committed yet.
  const repository = new Project();
  const git = (...args) => repository.run("git", ["--git-dir", repository.path("turnlint.git"), ...args]);
  git("init", "--bare");
  git("--work-tree", checkout, "add", "--all");
  git(
    "--work-tree",
    checkout,
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "--no-gpg-sign",
    "-m",
    "Test",
  );

  const consumer = new Project().copy(new URL("apps", import.meta.url));
  // A lasting target folder spares later runs the compiling of every dependency.
  const env = { CARGO_TARGET_DIR: join(checkout, "target/git-install") };
  consumer.install(`git+${pathToFileURL(repository.path("turnlint.git"))}`, env);
  assert.match(consumer.run(process.execPath, ["script.js"]), /^server-call-unanswered /);
});
