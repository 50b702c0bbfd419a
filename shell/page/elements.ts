// One node of the page's tree (web/ui/tree.h) as a real element.

import type { Role, TreeNode } from "./module.ts";

interface ElementKind {
  tag: string;
  attributes?: Record<string, string>;
  /** The attribute that carries the node's `on`. */
  state?: string;
}

const elementKinds: Record<Role, ElementKind> = {
  Banner: { tag: "header" },
  Main: { tag: "main" },
  Card: { tag: "section" },
  Group: { tag: "div", attributes: { role: "group" } },
  Status: { tag: "div", attributes: { role: "status" } },
  Alert: { tag: "p", attributes: { role: "alert" } },
  Notice: { tag: "p" },
  Code: { tag: "pre", attributes: { role: "group", tabindex: "0" } },
  Title: { tag: "h1" },
  Heading: { tag: "h2" },
  Text: { tag: "p" },
  Mark: { tag: "span", attributes: { "aria-hidden": "true" } },
  Label: { tag: "label" },
  Image: { tag: "div", attributes: { role: "img" } },
  Plot: { tag: "div", attributes: { role: "slider", tabindex: "0" } },
  Handle: { tag: "div" },
  Link: { tag: "a", attributes: { target: "_blank" } },
  Button: { tag: "button" },
  Action: { tag: "button" },
  Disclosure: { tag: "button", state: "aria-expanded" },
  TabList: { tag: "div", attributes: { role: "tablist" } },
  Tab: { tag: "button", attributes: { role: "tab" }, state: "aria-selected" },
  RadioGroup: { tag: "div", attributes: { role: "radiogroup" } },
  Radio: { tag: "button", attributes: { role: "radio" }, state: "aria-checked" },
  TextBox: {
    tag: "input",
    attributes: { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false" },
  },
  Checkbox: { tag: "input", attributes: { type: "checkbox" } },
  Select: { tag: "select" },
  // The roles are spelled out because some browsers drop them from a table that CSS has repositioned.
  Table: { tag: "table", attributes: { role: "table" } },
  Row: { tag: "tr", attributes: { role: "row" }, state: "aria-current" },
  ColumnHeader: { tag: "th", attributes: { role: "columnheader" } },
  Cell: { tag: "td", attributes: { role: "cell" } },
};

export function cssColor(color: number): string {
  return `#${color.toString(16).padStart(6, "0")}`;
}

export function createElement(node: TreeNode): HTMLElement {
  const kind = elementKinds[node.role];
  const element = document.createElement(kind.tag);
  for (const [name, value] of Object.entries(kind.attributes ?? {})) element.setAttribute(name, value);
  element.id = node.id;
  element.dataset.role = node.role;
  return element;
}

function setAttribute(element: HTMLElement, name: string, value: string | boolean): void {
  if (value === "") element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

function updateControl(element: HTMLElement, node: TreeNode): void {
  if (element instanceof HTMLSelectElement) {
    const labels = node.options;
    if (labels.join("\n") !== [...element.options].map((option) => option.textContent).join("\n")) {
      element.replaceChildren(...labels.map((label, index) => new Option(label, String(index))));
    }
    element.value = node.value;
  } else if (element instanceof HTMLInputElement) {
    element.checked = node.on;
    element.placeholder = node.hint;
    // Writing the same value again would move the caret, and writing any would end an IME's composition.
    if (element.value !== node.value && !element.dataset.composing) element.value = node.value;
  } else if (element instanceof HTMLLabelElement) {
    element.htmlFor = node.hint;
  } else if (element instanceof HTMLAnchorElement) {
    element.href = node.hint;
  } else if (node.role === "Plot") {
    setAttribute(element, "aria-valuenow", node.value);
    setAttribute(element, "aria-valuetext", node.hint);
  }
}

function codeLines(text: string): HTMLElement[] {
  return text.split(/(?<=\n)/).map((line) =>
    Object.assign(document.createElement("span"), {
      textContent: line,
      className: /^[#:]/.test(line) ? "remark" : "",
    }),
  );
}

export function updateElement(element: HTMLElement, node: TreeNode): void {
  const { role, box, type } = node;
  const side = node.align.toLowerCase();
  const marks = { on: node.on, "browser-draws": node.browserDraws, "one-line": box.height < 2 * type.lineHeight };
  element.className = [
    "node",
    role.toLowerCase(),
    ...Object.entries(marks).flatMap(([name, set]) => (set ? name : [])),
  ].join(" ");
  element.style.cssText = `left:${box.x}px;top:${box.y}px;width:${box.width}px;height:${box.height}px;--font-size:${type.size.toFixed(2)}px;line-height:${type.lineHeight}px;font-weight:${type.bold ? 600 : 400};text-align:${side};justify-content:${side};--color:${cssColor(node.color)};--fill:${node.fill ? cssColor(node.fill) : "none"}`;
  // The space keeps neighbouring pieces of a sentence apart when they are read or copied as one.
  const text = node.text && ["Text", "Notice", "Alert"].includes(role) ? `${node.text} ` : node.text;
  if (role === "Code" && element.textContent !== text) element.replaceChildren(...codeLines(text));
  else if (element.childElementCount === 0 && element.textContent !== text) element.textContent = text;
  setAttribute(element, "aria-label", node.name);
  setAttribute(element, "aria-invalid", node.invalid || "");
  setAttribute(element, "aria-disabled", node.disabled || "");
  setAttribute(element, "aria-describedby", node.noteId);
  const { state } = elementKinds[role];
  if (state) setAttribute(element, state, node.on);
  if (role === "Tab" || role === "Radio") element.tabIndex = node.on ? 0 : -1;
  updateControl(element, node);
}
