// Packs the VS Code extension, with the built CLI inside it as its language server.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { fromRoot, root, run } from "./run.js";
import { installPackages } from "./toolchain.js";

const SOURCE = fromRoot("editors/vscode");
const STAGE = join(SOURCE, "dist");
const SHIPPED = ["dist/turnlint.wasm", "docs/rules", "schemas/config.schema.json", "LICENSE-APACHE", "LICENSE-MIT"];

/** @returns {Promise<string>} the path of the .vsix */
export async function buildVsix() {
  installPackages(SOURCE);
  rmSync(STAGE, { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: { extension: "editors/vscode/extension.ts", cli: "dist/cli.cjs" },
    outdir: join(STAGE, "dist"),
    outExtension: { ".js": ".cjs" },
    bundle: true,
    minify: true,
    platform: "node",
    external: ["vscode"],
    metafile: true,
  });
  for (const path of SHIPPED) cpSync(fromRoot(path), join(STAGE, path), { recursive: true });
  cpSync(join(SOURCE, "README.md"), join(STAGE, "README.md"));
  writeFileSync(join(STAGE, "THIRD-PARTY-NOTICES.txt"), notices(Object.keys(metafile.inputs)));

  const { version } = JSON.parse(readFileSync(fromRoot("package.json"), "utf8"));
  const manifest = JSON.parse(readFileSync(join(SOURCE, "package.json"), "utf8"));
  const files = readdirSync(STAGE);
  writeFileSync(join(STAGE, "package.json"), JSON.stringify({ ...manifest, version, files, devDependencies: {} }));

  const vsix = join(SOURCE, `turnlint-${version}.vsix`);
  const flags = ["--no-dependencies", "--allow-missing-repository", "--skip-license", "--out", vsix];
  run(process.execPath, [join(SOURCE, "node_modules/@vscode/vsce/vsce"), "package", ...flags], { cwd: STAGE });
  return vsix;
}

/**
 * The licence of each package that was bundled.
 * @param {string[]} inputs
 */
function notices(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const sections = [...folders].sort().flatMap((folder) => {
    const licences = readdirSync(fromRoot(folder)).filter((name) => /^licen[cs]e/i.test(name));
    const title = folder.replace(/^.*node_modules\//, "");
    return licences.map((name) => `${title}\n\n${readFileSync(fromRoot(folder, name), "utf8")}`);
  });
  return sections.join("\n\n");
}
