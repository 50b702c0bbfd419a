import { createElement, updateElement } from "./elements.ts";
import { later } from "./later.ts";
import type { Dispatch, TreeChanges, TreeNode } from "./module.ts";

export type Pace = "now" | "gradually";

// About 10 ms of the browser's work on a slow machine.
const nodesInOneStep = 60;

/** Keeps the real elements in step with the page's tree, and reports what the user does to them. */
export class Overlay {
  readonly #root: HTMLElement;
  readonly #known = new Map<string, { element: HTMLElement; parent: string }>();
  #order: string[] = [];
  #reordered = false;
  readonly #changed: TreeNode[] = [];

  constructor(root: HTMLElement, dispatch: Dispatch) {
    this.#root = root;
    listen(root, dispatch);
  }

  hear({ changed, order }: TreeChanges): void {
    for (const node of changed) this.#changed.push(node);
    if (order.length === 0) return;
    this.#order = order;
    this.#reordered = true;
  }

  /** Gives the elements the changes that were heard: all now, or from the top down in later steps. */
  update(pace: Pace): void {
    if (pace === "now") this.#apply(this.#changed.length);
    const unfinished = this.#changed.length > 0 || this.#reordered;
    this.#root.ariaBusy = unfinished ? "true" : null;
    if (!unfinished) return;
    later(() => {
      this.#apply(nodesInOneStep);
      this.update(pace);
    });
  }

  #apply(count: number): void {
    const neighbours = this.#reordered ? controlsAroundFocus(this.#root) : [];
    for (const node of this.#changed.splice(0, count)) {
      const known = this.#known.get(node.id);
      const reusable = known?.element.dataset.role === node.role;
      const element = known && reusable ? known.element : createElement(node);
      if (!reusable) known?.element.remove();
      this.#reordered ||= !reusable || known?.parent !== node.parent;
      this.#known.set(node.id, { element, parent: node.parent });
      updateElement(element, node);
    }
    if (this.#reordered) this.#arrange();
    // The focus falls to the page when its element is removed or moved.
    if (document.activeElement === document.body)
      neighbours
        .map((id) => document.getElementById(id))
        .find(Boolean)
        ?.focus({ preventScroll: true });
    this.#reordered = false;
  }

  // Moves only what is out of place, because moving an element takes its focus away.
  #arrange(): void {
    const kept = new Set(this.#order);
    for (const [id, { element }] of this.#known) {
      if (kept.has(id)) continue;
      this.#known.delete(id);
      element.remove();
    }
    const lastPlaced = new Map<HTMLElement, HTMLElement>();
    for (const id of this.#order) {
      const known = this.#known.get(id);
      if (!known) continue;
      const parent = this.#known.get(known.parent)?.element ?? this.#root;
      const previous = lastPlaced.get(parent);
      const occupant = previous ? previous.nextElementSibling : parent.firstElementChild;
      if (occupant !== known.element) parent.insertBefore(known.element, occupant);
      lastPlaced.set(parent, known.element);
    }
  }
}

/** The ids of the focused control, and of the others from the nearest on. Those in its own card come first. */
function controlsAroundFocus(root: HTMLElement): string[] {
  const controls = [...root.querySelectorAll<HTMLElement>("button, input, select, a, .plot")].filter(
    ({ tabIndex }) => tabIndex >= 0,
  );
  const focused = document.activeElement as HTMLElement;
  const at = controls.indexOf(focused);
  const card = focused.closest(".card");
  const distanceOf = (control: HTMLElement, index: number): number =>
    Math.abs(index - at - 0.1) + (card?.contains(control) ? 0 : controls.length);
  return at < 0
    ? []
    : controls
        .map((control, index) => ({ id: control.id, distance: distanceOf(control, index) }))
        .sort((a, b) => a.distance - b.distance)
        .map(({ id }) => id);
}

function moveWithinGroup(event: KeyboardEvent, member: HTMLElement): void {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const members = [...(member.parentElement?.children ?? [])] as HTMLElement[];
  const next = members.at((members.indexOf(member) + step) % members.length);
  next?.focus();
  next?.click();
}

function listen(root: HTMLElement, dispatch: Dispatch): void {
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    selector: string,
    handle: (target: HTMLInputElement, event: HTMLElementEventMap[Name]) => void,
  ): void =>
    root.addEventListener(name, (event) => {
      const target = event.target as HTMLInputElement;
      if (target.matches(selector)) handle(target, event);
    });

  on("click", "button, .checkbox", (target) => dispatch("Press", target.id));
  on("input", ".select", (target) => dispatch("Pick", target.id, { index: Number(target.value) }));
  on("input", ".textbox", (target) => target.dataset.composing || dispatch("Type", target.id, { text: target.value }));
  on("compositionstart", ".textbox", (target) => {
    target.dataset.composing = "true";
  });
  on("compositionend", ".textbox", (target) => {
    delete target.dataset.composing;
    dispatch("Type", target.id, { text: target.value });
  });
  // A value has its unit in it, so a click selects it whole and typing replaces it.
  on("mousedown", ".textbox:not(:focus)", (target, event) => {
    event.preventDefault();
    target.focus();
    target.select();
  });
  on("focusout", ".textbox", (target) => dispatch("Commit", target.id));
  on("keydown", ".textbox", (target, { key, isComposing, keyCode }) => {
    // In Safari only its code tells the key that ends a composition.
    if (isComposing || keyCode === 229) return;
    if (key === "Enter" || key === "Escape") dispatch(key === "Enter" ? "Commit" : "Cancel", target.id);
  });
  on("keydown", ".tab, .radio", (target, event) => moveWithinGroup(event, target));
}
