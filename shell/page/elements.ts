// One node of the page's tree (web/ui/tree.h) as a real element.

export interface TreeNode {
  role: string;
  id: string;
  parent: string;
  box: [x: number, y: number, width: number, height: number];
  look: [sizeInHundredths: number, lineHeight: number, bold: boolean, align: 0 | 1 | 2, color: number];
  text?: string;
  name?: string;
  value?: string;
  hint?: string;
  noteId?: string;
  options?: string[];
  on?: boolean;
  invalid?: boolean;
  disabled?: boolean;
  browserDraws?: boolean;
}

interface ElementKind {
  tag: string;
  attributes?: Record<string, string>;
  /** The attribute that carries the node's `on`. */
  state?: string;
}

const elementKinds: Record<string, ElementKind> = {
  banner: { tag: "header" },
  main: { tag: "main" },
  card: { tag: "section" },
  group: { tag: "div", attributes: { role: "group" } },
  status: { tag: "div", attributes: { role: "status" } },
  alert: { tag: "p", attributes: { role: "alert" } },
  title: { tag: "h1" },
  heading: { tag: "h2" },
  text: { tag: "p" },
  mark: { tag: "span", attributes: { "aria-hidden": "true" } },
  label: { tag: "label" },
  image: { tag: "div", attributes: { role: "img" } },
  plot: { tag: "div", attributes: { role: "slider", tabindex: "0" } },
  handle: { tag: "div" },
  link: { tag: "a", attributes: { target: "_blank" } },
  button: { tag: "button" },
  action: { tag: "button" },
  disclosure: { tag: "button", state: "aria-expanded" },
  tablist: { tag: "div", attributes: { role: "tablist" } },
  tab: { tag: "button", attributes: { role: "tab" }, state: "aria-selected" },
  radiogroup: { tag: "div", attributes: { role: "radiogroup" } },
  radio: { tag: "button", attributes: { role: "radio" }, state: "aria-checked" },
  textbox: {
    tag: "input",
    attributes: { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false" },
  },
  checkbox: { tag: "input", attributes: { type: "checkbox" } },
  select: { tag: "select" },
  // The roles are spelled out because some browsers drop them from a table that CSS has repositioned.
  table: { tag: "table", attributes: { role: "table" } },
  row: { tag: "tr", attributes: { role: "row" }, state: "aria-current" },
  columnheader: { tag: "th", attributes: { role: "columnheader" } },
  cell: { tag: "td", attributes: { role: "cell" } },
};

export function cssColor(color: number): string {
  return `#${color.toString(16).padStart(6, "0")}`;
}

export function createElement(node: TreeNode): HTMLElement {
  const kind = elementKinds[node.role];
  const element = document.createElement(kind?.tag ?? "div");
  for (const [name, value] of Object.entries(kind?.attributes ?? {})) element.setAttribute(name, value);
  element.id = node.id;
  element.dataset.role = node.role;
  return element;
}

function setAttribute(element: HTMLElement, name: string, value: string | boolean | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

function updateControl(element: HTMLElement, node: TreeNode): void {
  if (element instanceof HTMLSelectElement) {
    const labels = node.options ?? [];
    if (labels.join("\n") !== [...element.options].map((option) => option.textContent).join("\n")) {
      element.replaceChildren(...labels.map((label, index) => new Option(label, String(index))));
    }
    element.value = node.value ?? "";
  } else if (element instanceof HTMLInputElement) {
    element.checked = node.on ?? false;
    element.placeholder = node.hint ?? "";
    // Writing the same value again would move the caret, and writing any would end an IME's composition.
    if (element.value !== (node.value ?? "") && !element.dataset.composing) element.value = node.value ?? "";
  } else if (element instanceof HTMLLabelElement) {
    element.htmlFor = node.hint ?? "";
  } else if (element instanceof HTMLAnchorElement) {
    element.href = node.hint ?? "";
  } else if (node.role === "plot") {
    setAttribute(element, "aria-valuenow", node.value);
    setAttribute(element, "aria-valuetext", node.hint);
  }
}

export function updateElement(element: HTMLElement, node: TreeNode): void {
  const [x, y, width, height] = node.box;
  const [size, lineHeight, bold, align, color] = node.look;
  const side = ["left", "center", "right"][align];
  element.className = `node ${node.role}${node.on ? " on" : ""}${node.browserDraws ? " browser-draws" : ""}`;
  element.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px;--font-size:${size / 100}px;line-height:${lineHeight}px;font-weight:${bold ? 600 : 400};text-align:${side};justify-content:${side};--color:${cssColor(color)}`;
  // The space keeps neighbouring pieces of a sentence apart when they are read or copied as one.
  const text = node.text ? `${node.text}${node.role === "text" ? " " : ""}` : "";
  if (element.childElementCount === 0 && element.textContent !== text) element.textContent = text;
  setAttribute(element, "aria-label", node.name);
  setAttribute(element, "aria-invalid", node.invalid);
  setAttribute(element, "aria-disabled", node.disabled);
  setAttribute(element, "aria-describedby", node.noteId);
  const state = elementKinds[node.role]?.state;
  if (state) setAttribute(element, state, node.on ?? false);
  if (node.role === "tab" || node.role === "radio") element.tabIndex = node.on ? 0 : -1;
  updateControl(element, node);
}
