// A project outside the checkout with turnlint installed in it, as a user would have. Build first.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const checkout = fileURLToPath(new URL("../..", import.meta.url));

export class Project {
  folder = mkdtempSync(join(tmpdir(), "turnlint-"));
  #imports = 0;

  /** A project with the packed tarball installed. It is removed when the process ends. */
  static withTarball() {
    const project = new Project();
    const packing = ["pack", checkout, "--ignore-scripts", "--json"];
    project.tarball = project.path(JSON.parse(project.run("npm", packing))[0].filename);
    project.install(project.tarball);
    return project;
  }

  constructor() {
    process.once("exit", () => rmSync(this.folder, { recursive: true, force: true }));
    this.write("package.json", '{ "private": true, "type": "module" }');
  }

  install(specifier, env) {
    this.run("npm", ["install", specifier, "--prefer-offline", "--no-audit", "--no-fund"], env);
  }

  path(...parts) {
    return join(this.folder, ...parts);
  }

  write(name, content) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
    return this.path(name);
  }

  /** Copies in the files of a folder. */
  copy(url) {
    cpSync(url, this.folder, { recursive: true });
    return this;
  }

  /** Runs a program here, free of the npm that runs the tests, and returns its output. Throws if it fails. */
  run(program, args, env = {}) {
    const inherited = Object.entries(process.env).filter(([name]) => !/^npm_(?!config_)|local_prefix/.test(name));
    const options = {
      cwd: this.folder,
      encoding: "utf8",
      stdio: "pipe",
      env: { ...Object.fromEntries(inherited), ...env },
    };
    return execFileSync(program, args, options);
  }

  /** Imports an entry such as "turnlint/fetch" as this project resolves it. */
  async import(specifier) {
    const file = this.write(`import-${this.#imports++}.js`, `export * as entry from ${JSON.stringify(specifier)};`);
    return (await import(pathToFileURL(file))).entry;
  }
}
