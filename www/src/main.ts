import { byId, fill } from "./dom.js";
import { exampleLinks } from "./examples.js";
import { type IconName, icon } from "./icons.js";
import { notify, reportFailures } from "./notices.js";
import { setUpHeaders } from "./panels/headers.js";
import { setUpToolbar } from "./panels/toolbar.js";
import { Router } from "./router.js";
import { Workbench } from "./workbench.js";

const router = new Router();
const bench = new Workbench(() => router.forgetExample());

reportFailures();
setUpToolbar(bench);
setUpHeaders(() => bench.refresh());
setUpMenus();
setUpDropping();
fill(byId("example-menu"), ...exampleLinks());
for (const element of document.querySelectorAll<HTMLElement>("[data-icon]")) {
  element.prepend(icon(element.dataset.icon as IconName));
}
byId("theme").onclick = switchTheme;
addEventListener("paste", pasteAnywhere);
addEventListener("hashchange", () => router.follow(bench));
bench.refresh();
router.follow(bench);
bench.input.editor.approach();

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
}

/** A paste outside any field replaces the text. Undo brings the old one back. */
function pasteAnywhere({ target, clipboardData, defaultPrevented }: ClipboardEvent): void {
  if (defaultPrevented || (target as Element).closest("input, dialog")) return;
  const [file, text] = [clipboardData?.files[0], clipboardData?.getData("text/plain")];
  if (text) bench.load(text);
  else if (file) bench.open(file);
}

function setUpDropping(): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
  const showZone = (isShown: boolean) => document.body.classList.toggle("dragging", isShown);
  addEventListener("dragover", (event) => showZone(hasFiles(event)) && event.preventDefault());
  addEventListener("dragleave", (event) => event.relatedTarget === null && showZone(false));
  addEventListener("drop", async (event) => {
    showZone(false);
    const [file, another] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    await bench.open(file);
    if (another) notify(`The page takes one file at a time, so it opened only ${file.name}.`);
  });
}

/** A menu closes on Escape, on a choice, and when the pointer or the focus goes elsewhere. */
function setUpMenus(): void {
  for (const menu of document.querySelectorAll<HTMLDetailsElement>(".menu")) {
    const close = () => {
      if (menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
      menu.open = false;
    };
    const closeIfOutside = ({ target }: Event) => menu.open && !menu.contains(target as Node) && close();
    addEventListener("pointerdown", closeIfOutside);
    addEventListener("focusin", closeIfOutside);
    menu.addEventListener("keydown", ({ key }) => key === "Escape" && close());
    menu.addEventListener("click", ({ target }) => (target as Element).closest(".item") && close());
  }
}
