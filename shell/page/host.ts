import { Address } from "./address.ts";
import type { Assets } from "./assets.ts";
import { Background } from "./background.ts";
import { byId } from "./by-id.ts";
import type { ClipboardWords } from "./clipboard.ts";
import { effects } from "./effects.ts";
import { cssColor } from "./elements.ts";
import { givenFilesOf, listenForFiles } from "./given-files.ts";
import { Inbox } from "./inbox.ts";
import { later } from "./later.ts";
import { type Dispatch, Overlay, type Pace, type TreeChanges } from "./overlay.ts";
import { Paper } from "./paper.ts";
import { listenToPlots } from "./pointer.ts";
import type { Screen } from "./screen.ts";
import { type Place, Sheet } from "./sheet.ts";

type Effect = [kind: string, argument: string];

/** What `Page::frame` returns, and the place that it was asked for. */
interface Frame extends TreeChanges {
  place: Place;
  height: number;
  brief: string;
  /** Whether a file given now is meant as a scenario. */
  takesScenario: boolean;
  lang: "en" | "ja";
  revision: number;
  effects: Effect[];
  again: boolean;
  colors: Record<string, number> & { page: number };
  words: ClipboardWords;
}

// A commit can come from removing a focused element in the middle of a frame. Progress and a link's length come
// unbidden, and may come more often than frames are shown.
const waitsForNextFrame = new Set(["commit", "progress", "length"]);

/** Draws a frame when something has changed, and never otherwise. */
export class Host {
  readonly #assets: Assets;
  readonly #address: Address;
  readonly #overlay: Overlay;
  readonly #inbox: Inbox;
  readonly #tuner = new Background(({ kind, value }, about) => this.#dispatch(about, kind, value));
  readonly #screen: Screen;
  readonly #sheet = new Sheet(byId("sheet"));
  readonly #paper = new Paper(byId("paper"));
  readonly #dark = matchMedia("(prefers-color-scheme: dark)");
  readonly #forcedColors = matchMedia("(forced-colors: active)");
  #japanese: Promise<void> | undefined;
  #pendingFrame: number | undefined;
  #scrolledBeforePrint: number | undefined;
  #last: Frame | undefined;

  constructor(assets: Assets, screen: Screen) {
    this.#assets = assets;
    this.#address = new Address(assets.module, (length) => this.#dispatch("link", "length", String(length)));
    this.#overlay = new Overlay(byId("elements"), this.#dispatch);
    this.#inbox = new Inbox(this.#dispatch);
    this.#screen = screen;
  }

  async start(): Promise<void> {
    this.#screen.onAvailability = this.#requestFrame;
    await this.#open();
    addEventListener("hashchange", () => this.#open());
    addEventListener("resize", this.#requestFrame);
    addEventListener("scroll", this.#onScroll, { passive: true });
    addEventListener("keydown", this.#onShortcut);
    addEventListener("beforeprint", this.#beforePrint);
    addEventListener("afterprint", this.#afterPrint);
    listenToPlots(
      byId("elements"),
      this.#assets.module,
      (id, key) => this.#dispatch(id, "key", key),
      this.#requestFrame,
    );
    listenForFiles([byId("picker"), byId("folder-picker")], (files) =>
      this.#inbox.receive(files, this.#last?.takesScenario ?? false),
    );
    addEventListener("paste", ({ target, clipboardData }) => {
      if (this.#last?.takesScenario || (target as Element).matches("input, textarea") || !clipboardData) return;
      if (clipboardData.files.length > 0) this.#inbox.receive(givenFilesOf(clipboardData.files), false);
      else if (/\n.|^[{[]|^\w+ *=/.test(clipboardData.getData("text").trim()))
        this.#inbox.paste(clipboardData.getData("text"));
    });
    this.#dark.addEventListener("change", this.#requestFrame);
    this.#forcedColors.addEventListener("change", this.#requestFrame);
    this.#watchPixelRatio();
  }

  async #open(): Promise<void> {
    await this.#address.open();
    this.#drawNow();
  }

  // The answer stays in sight while a field far down the form is edited.
  readonly #onScroll = (): void => {
    byId("brief").hidden = (document.getElementById("status")?.getBoundingClientRect().top ?? 0) > -48;
    this.#sheet.measure();
    if (!this.#sheet.covers()) this.#requestFrame();
  };

  // In a text box these keys are the browser's own undo.
  readonly #onShortcut = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    if (
      !(event.ctrlKey || event.metaKey) ||
      (key !== "z" && key !== "y") ||
      (event.target as Element).matches("input, textarea")
    )
      return;
    event.preventDefault();
    this.#dispatch(key === "y" || event.shiftKey ? "redo" : "undo", "press");
  };

  readonly #beforePrint = (): void => {
    this.#scrolledBeforePrint ??= scrollY;
    this.#paper.fill((place) => {
      const { height, colors } = this.#layOut(place, false);
      this.#overlay.update("now");
      return { height, picture: this.#assets.module.picture(colors.page) };
    });
  };

  readonly #afterPrint = (): void => {
    const top = this.#scrolledBeforePrint;
    this.#scrolledBeforePrint = undefined;
    this.#paper.clear();
    this.#drawNow();
    scrollTo({ top });
  };

  #watchPixelRatio(): void {
    const onChange = (): void => {
      this.#watchPixelRatio();
      this.#requestFrame();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { once: true });
  }

  readonly #dispatch: Dispatch = (id, kind, value = "") => {
    if (kind === "press") this.#address.noteUnwritten();
    const asked: Effect[] = JSON.parse(this.#assets.module.dispatch(id, kind, value));
    if (waitsForNextFrame.has(kind) && asked.length === 0) this.#requestFrame();
    // Reading a search's result, making its elements and laying them out are each long, so each gets its own task.
    else if ((id === "tune" || id === "export") && kind === "result") later(() => this.#drawNow(asked, "gradually"));
    else queueMicrotask(() => this.#drawNow(asked));
  };

  readonly #requestFrame = (): void => {
    this.#pendingFrame ??= requestAnimationFrame(() => {
      this.#pendingFrame = undefined;
      // A frame made while the renderer is at work would be out of date before it was drawn.
      if (this.#screen.drawing) this.#requestFrame();
      else this.#drawNow();
    });
  };

  #drawNow(asked: Effect[] = [], pace: Pace = "now"): void {
    if (this.#pendingFrame !== undefined) cancelAnimationFrame(this.#pendingFrame);
    this.#pendingFrame = undefined;
    // The elements keep their places on the paper until it is printed.
    if (this.#scrolledBeforePrint !== undefined) return;
    this.#sheet.measure();
    let frame = this.#layOut();
    const wanted = [...asked, ...frame.effects];
    // A frame can change the height of the document, and so the place that it was laid out for.
    if (!this.#sheet.covers()) frame = this.#layOut();
    this.#overlay.update(pace);
    if (this.#paints)
      this.#screen.show(this.#assets.module.picture(frame.colors.page), frame.place, this.#sheet.window);
    const context = {
      module: this.#assets.module,
      address: this.#address,
      words: frame.words,
      dispatch: this.#dispatch,
      inbox: this.#inbox,
      tuner: this.#tuner,
      redraw: () => {
        this.#drawNow();
        return this.#screen.shown();
      },
    };
    for (const [kind, argument] of wanted) effects[kind]?.(argument, context);
    this.#address.follow(frame.revision);
    if (frame.again) this.#requestFrame();
    // If the fonts cannot be had, the browser draws the Japanese in its own.
    if (frame.lang === "ja") this.#japanese ??= this.#assets.loadJapanese().then(this.#requestFrame, () => {});
  }

  // A high-contrast theme recolours the real elements, which the canvas would show through.
  get #paints(): boolean {
    return this.#screen.available && !this.#forcedColors.matches;
  }

  #layOut(place: Place = this.#sheet.place(), dark: boolean = this.#dark.matches): Frame {
    const graphics = this.#paints;
    const frame: Frame = { ...JSON.parse(this.#assets.module.frame({ ...place, dark, graphics })), place };
    const root = document.documentElement;
    root.classList.toggle("plain", !graphics);
    if (frame.lang !== root.lang) root.lang = frame.lang;
    if (frame.brief !== this.#last?.brief) {
      document.title = frame.brief ? `${frame.brief} · scalecalc` : "scalecalc";
      byId("brief").textContent = frame.brief;
    }
    if (frame.colors.page !== this.#last?.colors.page) {
      for (const [name, color] of Object.entries(frame.colors)) root.style.setProperty(`--${name}`, cssColor(color));
    }
    this.#sheet.setDocumentHeight(frame.height);
    this.#overlay.hear(frame);
    this.#last = frame;
    return frame;
  }
}
