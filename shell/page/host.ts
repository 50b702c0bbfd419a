import { Address } from "./address.ts";
import type { Assets } from "./assets.ts";
import { Background } from "./background.ts";
import { byId } from "./by-id.ts";
import { effects } from "./effects.ts";
import { cssColor } from "./elements.ts";
import { givenFilesOf, listenForFiles } from "./given-files.ts";
import { Inbox } from "./inbox.ts";
import { later } from "./later.ts";
import { type Dispatch, type Frame, frameOf, type Opening, type Tell, tell } from "./module.ts";
import { Overlay, type Pace } from "./overlay.ts";
import { Paper } from "./paper.ts";
import { listenToPlots } from "./pointer.ts";
import type { Screen } from "./screen.ts";
import { Sheet } from "./sheet.ts";
import { NotYetLoaded } from "./split-module.ts";

/** Draws a frame when something has changed, and never otherwise. */
export class Host {
  readonly #assets: Assets;
  readonly #address: Address;
  readonly #overlay: Overlay;
  readonly #inbox: Inbox;
  readonly #tuner = new Background((news) => this.#tell(news));
  readonly #errands = new Background((news) => this.#tell(news));
  readonly #screen: Screen;
  readonly #sheet = new Sheet(byId("sheet"));
  readonly #paper = new Paper(byId("paper"));
  readonly #dark = matchMedia("(prefers-color-scheme: dark)");
  readonly #forcedColors = matchMedia("(forced-colors: active)");
  #japanese: Promise<void> | undefined;
  #pendingFrame: number | undefined;
  #scrolledBeforePrint: number | undefined;
  #last: Frame | undefined;
  /** What happens before the whole module has come waits here, in order. */
  #waiting: (() => void)[] | undefined = [];

  constructor(assets: Assets, screen: Screen) {
    this.#assets = assets;
    this.#address = new Address(assets, (number) => this.#tell({ kind: "LinkLength", number }));
    this.#overlay = new Overlay(byId("elements"), this.#dispatch);
    this.#inbox = new Inbox(this.#tell);
    this.#screen = screen;
  }

  /** Shows the first answer, with the first part of the module if that is enough. */
  async start(): Promise<void> {
    this.#screen.onChange = this.#requestFrame;
    this.#screen.onShowing = this.#showPlainly;
    await this.#address.open(async (opening) => {
      try {
        this.#show(opening);
      } catch (error) {
        if (!(error instanceof NotYetLoaded)) throw error;
        await this.#assets.restart();
        this.#show(opening);
        this.#onceWhole();
      }
    });
    addEventListener("hashchange", () => this.#whenWhole(() => this.#address.open(this.#show)));
    addEventListener("resize", this.#requestFrame);
    addEventListener("scroll", this.#onScroll, { passive: true });
    addEventListener("keydown", this.#onShortcut);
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

  /** Loads the rest of the module, and then does what has waited for it. */
  async complete(): Promise<void> {
    await this.#assets.complete();
    this.#onceWhole();
  }

  #onceWhole(): void {
    const waiting = this.#waiting;
    if (!waiting) return;
    this.#waiting = undefined;
    addEventListener("beforeprint", this.#beforePrint);
    addEventListener("afterprint", this.#afterPrint);
    listenToPlots(
      byId("elements"),
      this.#assets.module,
      (id, text) => this.#dispatch("Key", id, { text }),
      this.#requestFrame,
    );
    for (const act of waiting) act();
  }

  #whenWhole(act: () => void): void {
    if (this.#waiting) this.#waiting.push(act);
    else act();
  }

  readonly #show = (opening: Opening): void => {
    this.#assets.module.open(opening);
    this.#drawNow();
  };

  // The answer stays in sight while a field far down the form is edited.
  readonly #onScroll = (): void => {
    byId("brief").hidden = (document.getElementById("status")?.getBoundingClientRect().top ?? 0) > -48;
    this.#sheet.measure();
    if (!this.#sheet.covers()) this.#requestFrame();
  };

  // In a text box too, since the browser's own undo steps back through the single keys of every box.
  readonly #onShortcut = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || event.isComposing) return;
    event.preventDefault();
    this.#dispatch(key === "y" || event.shiftKey ? "Redo" : "Undo", document.activeElement?.id);
  };

  readonly #beforePrint = (): void => {
    this.#scrolledBeforePrint ??= scrollY;
    this.#paper.fill((width, pixelRatio) => {
      const { height, colors } = this.#layOut(width, pixelRatio, false);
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

  readonly #dispatch: Dispatch = (kind, id = "", { text = "", index = 0 } = {}) => {
    if (this.#waiting) return this.#whenWhole(() => this.#dispatch(kind, id, { text, index }));
    const { module } = this.#assets;
    if (kind !== "Type" && kind !== "Key") this.#address.flush();
    module.dispatch({ kind: module.EventKind[kind], id, text, index });
    // A commit can come from removing a focused element in the middle of a frame. All else is drawn within the
    // user's own act, which an effect such as copying needs.
    if (kind === "Commit") this.#requestFrame();
    else queueMicrotask(() => this.#drawNow());
  };

  readonly #tell: Tell = (news) => {
    if (this.#waiting) return this.#whenWhole(() => this.#tell(news));
    tell(this.#assets.module, news);
    // Reading a search's result, making its elements and laying them out are each long, so each gets its own task.
    if (news.kind === "Result" && news.job !== "Replay") later(() => this.#drawNow("gradually"));
    // These may come more often than frames are shown.
    else if (["Progress", "Reading", "LinkLength"].includes(news.kind)) this.#requestFrame();
    else queueMicrotask(() => this.#drawNow());
  };

  readonly #requestFrame = (): void => {
    if (this.#waiting) {
      this.#whenWhole(this.#requestFrame);
      return;
    }
    this.#pendingFrame ??= requestAnimationFrame(() => {
      this.#pendingFrame = undefined;
      // A frame made while the renderer is at work would be out of date before it was drawn.
      if (this.#screen.drawing) this.#requestFrame();
      else this.#drawNow();
    });
  };

  #drawNow(pace: Pace = "now"): void {
    if (this.#pendingFrame !== undefined) cancelAnimationFrame(this.#pendingFrame);
    this.#pendingFrame = undefined;
    // The elements keep their places on the paper until it is printed.
    if (this.#scrolledBeforePrint !== undefined) return;
    this.#sheet.measure();
    const frame = this.#layOut(this.#sheet.width, devicePixelRatio, this.#dark.matches);
    this.#overlay.update(pace);
    const place = this.#sheet.place();
    if (this.#paints) this.#screen.show(this.#assets.module.picture(frame.colors.page), place, this.#sheet.window);
    const context = {
      module: this.#assets.module,
      address: this.#address,
      words: frame,
      tell: this.#tell,
      errands: this.#errands,
      inbox: this.#inbox,
      tuner: this.#tuner,
      redraw: () => {
        this.#drawNow();
        return this.#screen.shown();
      },
    };
    for (const effect of frame.effects) effects[effect.kind](effect, context);
    // If the fonts cannot be had, the browser draws the Japanese in its own.
    if (frame.language === "ja") this.#japanese ??= this.#assets.loadJapanese().then(this.#requestFrame, () => {});
  }

  // A high-contrast theme recolours the real elements, which the canvas would show through.
  get #paints(): boolean {
    return this.#screen.available && !this.#forcedColors.matches;
  }

  readonly #showPlainly = (): void => {
    document.documentElement.classList.toggle("plain", !this.#paints || !this.#screen.showing);
  };

  #layOut(width: number, pixelRatio: number, dark: boolean): Frame {
    const frame = frameOf(this.#assets.module, { width, pixelRatio, dark, graphics: this.#paints });
    const root = document.documentElement;
    this.#showPlainly();
    if (frame.language !== root.lang) root.lang = frame.language;
    if (frame.brief !== this.#last?.brief) {
      document.title = frame.brief ? `${frame.brief} · scalecalc` : "scalecalc";
      byId("brief").textContent = frame.brief;
    }
    if (frame.colors.page !== this.#last?.colors.page) {
      for (const [name, color] of Object.entries(frame.colors)) root.style.setProperty(`--${name}`, cssColor(color));
    }
    this.#sheet.setDocumentHeight(frame.height);
    this.#overlay.hear(frame.tree);
    this.#last = frame;
    return frame;
  }
}
