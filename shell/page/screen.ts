import rendererAddress from "#renderer.js";
import { packed } from "../renderer/packing.ts";
import type { Order, Picture, RendererNews } from "../renderer/protocol.ts";
import { type Place, type Span, stripPixels } from "./sheet.ts";

// Longer than the wait for the next frame of a drag, which would make these strips stale again.
const unseenStripsWaitMs = 50;

/**
 * Shows the latest picture as a column of canvases, which the renderer draws: first those in the window, together,
 * and then the others one by one. Without a GPU the page copies each canvas that changes, so few may change at once.
 */
export class Screen {
  /** Until the renderer says otherwise. */
  available = true;
  /** Whether the strips in the window have been drawn. Until then the real elements are seen. */
  showing = false;
  onChange: () => void = () => {};
  onShowing: () => void = () => {};
  readonly #root: HTMLElement;
  #renderer: Worker | undefined;
  /** A strip is known by its top in the document, in device pixels. */
  readonly #canvases = new Map<number, HTMLCanvasElement>();
  #place: Place = { width: 0, top: 0, height: 0, pixelRatio: 1 };
  #window: Span = { top: 0, bottom: 0 };
  #unsent: Picture | undefined;
  #spare: ArrayBuffer | undefined;
  #staleStrips: number[] = [];
  #inHand: { strips: number[]; place: Place } | undefined;
  #timer: number | undefined;
  readonly #whenShown: (() => void)[] = [];

  constructor(root: HTMLElement) {
    this.#root = root;
    root.ariaBusy = "true";
  }

  /** Without a GPU, starting WebGL takes longer than all else before the first answer, so it comes after. */
  start(): void {
    const setAvailable = (available: boolean): void => {
      if (!available) {
        this.#staleStrips = [];
        this.#inHand = undefined;
        this.showing = false;
        this.#orderNext();
      }
      if (available === this.available) return;
      this.available = available;
      this.onChange();
    };
    const renderer = new Worker(new URL(rendererAddress, import.meta.url));
    // Chromium's switch for turning WebGL off does not reach workers, but it is meant for them too.
    const allowed = document.createElement("canvas").getContext("webgl2") !== null;
    renderer.addEventListener("message", ({ data }: MessageEvent<RendererNews>) => {
      if (data.kind === "drawn") return this.#receive(data.bitmaps, data.spare);
      this.#renderer = renderer;
      setAvailable(allowed && data.available);
      if (!this.#inHand) this.#orderNext();
    });
    renderer.addEventListener("error", () => setAvailable(false));
  }

  get drawing(): boolean {
    return this.#inHand !== undefined;
  }

  show(picture: Picture, place: Place, window: Span): void {
    this.#window = window;
    this.#unsent = packed(picture, this.#spare);
    this.#spare = undefined;
    this.#place = place;
    this.#staleStrips = stripsOf(place).sort((a, b) => Math.abs(a - window.top) - Math.abs(b - window.top));
    if (this.#renderer && !this.#inHand) this.#orderNext();
  }

  /** Resolves once every strip shows the last picture. */
  async shown(): Promise<void> {
    if (this.#root.ariaBusy) await new Promise<void>((resolve) => this.#whenShown.push(resolve));
  }

  #isSeen(strip: number): boolean {
    return this.#window.top < strip + stripPixels && strip < this.#window.bottom;
  }

  #orderNext(): void {
    clearTimeout(this.#timer);
    const place = this.#place;
    const seen = this.#staleStrips.filter((top) => this.#isSeen(top));
    const strips = seen.length > 0 ? seen : this.#staleStrips.slice(0, 1);
    this.#staleStrips = this.#staleStrips.filter((top) => !strips.includes(top));
    this.#inHand = strips.length > 0 ? { strips, place } : undefined;
    this.#root.ariaBusy = this.#inHand ? "true" : null;
    if (!this.#inHand) {
      for (const resolve of this.#whenShown.splice(0)) resolve();
      return;
    }

    const transfer = this.#unsent ? [this.#unsent.vertices.buffer] : [];
    this.#renderer?.postMessage({ picture: this.#unsent, tops: strips, height: stripPixels } satisfies Order, transfer);
    this.#unsent = undefined;
  }

  #receive(bitmaps: ImageBitmap[], spare?: ArrayBuffer): void {
    this.#spare = spare ?? this.#spare;
    if (!this.#inHand) return;
    const { strips, place } = this.#inHand;
    this.#inHand = undefined;
    const kept = stripsOf(place);
    for (const [top, canvas] of this.#canvases) {
      if (kept.includes(top)) continue;
      canvas.remove();
      this.#canvases.delete(top);
    }
    for (const [index, top] of strips.entries()) {
      const bitmap = bitmaps[index];
      if (bitmap) this.#present(top, bitmap, place.pixelRatio);
    }
    if (!this.showing && bitmaps.length > 0) {
      this.showing = true;
      this.onShowing();
    }
    if (this.#unsent || !strips.some((top) => this.#isSeen(top))) this.#orderNext();
    else this.#timer = window.setTimeout(() => this.#orderNext(), unseenStripsWaitMs);
  }

  #present(top: number, bitmap: ImageBitmap, pixelRatio: number): void {
    const canvas = this.#canvases.get(top) ?? this.#root.appendChild(document.createElement("canvas"));
    this.#canvases.set(top, canvas);
    const { width, height } = bitmap;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.style.cssText = `top:${top / pixelRatio}px;width:${width / pixelRatio}px;height:${height / pixelRatio}px`;
    canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
  }
}

function stripsOf({ top, height, pixelRatio }: Place): number[] {
  const first = Math.round(top * pixelRatio);
  return Array.from({ length: Math.round((height * pixelRatio) / stripPixels) }, (_, i) => first + i * stripPixels);
}
