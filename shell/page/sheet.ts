import type { Viewport } from "#page_module";

// Every WebGL 2 device that we know of can draw a buffer this tall.
const tallestCanvasPixels = 4096;

const whole = (length: number): number => Math.floor(length * devicePixelRatio) / devicePixelRatio;

/**
 * The canvas scrolls with the document, so scrolling is the browser's own and draws no frame.
 * A document taller than a canvas may be gets a canvas that moves to stay under the window.
 */
export class Sheet {
  readonly #sheet: HTMLElement;
  readonly #canvas: HTMLCanvasElement;
  #documentHeight = 0;
  #top = 0;
  #height = 0;
  // As it was before the frame, since asking afterwards would force a layout.
  #window: [scrolled: number, height: number] = [0, 0];

  constructor(sheet: HTMLElement, canvas: HTMLCanvasElement) {
    this.#sheet = sheet;
    this.#canvas = canvas;
  }

  /** Whether the canvas lies under all of the document that is in the window, with a margin. */
  covers(scrolled: number = scrollY, windowHeight: number = innerHeight): boolean {
    const margin = Math.max(0, (this.#height - windowHeight) / 4);
    const firstSeen = Math.max(0, scrolled - margin);
    const lastSeen = Math.min(this.#documentHeight, scrolled + windowHeight + margin);
    return this.#top <= firstSeen && lastSeen <= this.#top + this.#height + 1;
  }

  /** Whether the canvas has the size and place that the document now calls for. */
  fits(): boolean {
    return this.covers(...this.#window) && this.#height === this.#heightFor(this.#window[1]);
  }

  // Rounded up, so that the buffer is not made anew each time a message adds a line.
  #roundedHeight(windowHeight: number): number {
    return Math.ceil(Math.max(this.#documentHeight, windowHeight) / 256) * 256;
  }

  #heightFor(windowHeight: number): number {
    const tallest = tallestCanvasPixels / devicePixelRatio;
    return whole(Math.max(windowHeight, Math.min(this.#roundedHeight(windowHeight), tallest)));
  }

  setDocumentHeight(height: number): void {
    if (height === this.#documentHeight) return;
    this.#documentHeight = height;
    this.#sheet.style.height = `${height}px`;
  }

  /** Sizes and places the canvas in whole device pixels, and says where it is. */
  place(): Omit<Viewport, "dark" | "graphics"> {
    const pixelRatio = devicePixelRatio;
    this.#window = [scrollY, innerHeight];
    const width = whole(this.#sheet.getBoundingClientRect().width);
    const wanted = this.#roundedHeight(innerHeight);
    const height = this.#heightFor(innerHeight);
    if (height !== this.#height || !this.covers()) {
      this.#height = height;
      this.#top = whole(Math.max(0, Math.min(scrollY - (height - innerHeight) / 2, wanted - height)));
    }
    const [pixelsWide, pixelsTall] = [Math.round(width * pixelRatio), Math.round(height * pixelRatio)];
    if (this.#canvas.width !== pixelsWide) this.#canvas.width = pixelsWide;
    if (this.#canvas.height !== pixelsTall) this.#canvas.height = pixelsTall;
    this.#canvas.style.cssText = `top:${this.#top}px;width:${width}px;height:${height}px`;
    return { width, top: this.#top, height, pixelRatio };
  }
}
