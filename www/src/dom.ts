export type Child = Node | string | false | null | undefined;

/** Makes an element. Strings only ever become text nodes, so no input can become markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function svg(tag: string, attributes: Record<string, string | number>, ...children: Node[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function byId<Found extends HTMLElement = HTMLButtonElement>(id: string): Found {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element as Found;
}

export function button(className: string, onclick: () => void, ...children: Child[]): HTMLButtonElement {
  return h("button", { type: "button", className, onclick }, ...children);
}

/** The engine's texts put names between backticks. */
export function prose(text: string): Child[] {
  return text.split(/`([^`]+)`/).map((part, position) => (position % 2 ? h("code", {}, part) : part));
}

/** Opens a modal dialog, which leaves the page when it closes. */
export function openDialog(className: string, label: string, ...children: Child[]): HTMLDialogElement {
  const dialog = h("dialog", { className, ariaLabel: label }, ...children);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("pointerdown", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
