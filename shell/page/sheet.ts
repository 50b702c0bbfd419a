/** The part of the document that a picture shows. */
export interface Place {
  width: number;
  top: number;
  height: number;
  pixelRatio: number;
}

/** From the top of the document, in device pixels. */
export interface Span {
  top: number;
  bottom: number;
}

/**
 * The document is drawn in strips of this many device pixels. That is a whole number of CSS pixels at the usual
 * ratios (1.25, 1.5, 1.75, 2, 2.25, 2.625, 3), so no browser has a reason to resample a strip.
 */
export const stripPixels = 630;
// Bounds the memory that a long document takes.
const stripsBeyondWindow = 4;

/**
 * The strips scroll with the document, so scrolling is the browser's own and draws no frame.
 * A long document has strips only around the window, and gets others as the window nears their end.
 */
export class Sheet {
  /** As of the last `measure`. */
  window: Span = { top: 0, bottom: 0 };
  width = 0;
  readonly #sheet: HTMLElement;
  #documentHeight = 0;
  #drawn: Span = { top: 0, bottom: 0 };

  constructor(sheet: HTMLElement) {
    this.#sheet = sheet;
  }

  /** Call it before a frame changes the elements, since asking afterwards would force a layout. */
  measure(): void {
    this.width = Math.floor(this.#sheet.getBoundingClientRect().width * devicePixelRatio) / devicePixelRatio;
    this.window = { top: scrollY * devicePixelRatio, bottom: (scrollY + innerHeight) * devicePixelRatio };
  }

  setDocumentHeight(height: number): void {
    if (height === this.#documentHeight) return;
    this.#documentHeight = height;
    this.#sheet.style.height = `${height}px`;
  }

  // The window's strips and a margin of others, moved and cut to lie within the document.
  #around(margin: number): Span {
    const all = Math.max(1, Math.ceil((this.#documentHeight * devicePixelRatio) / stripPixels));
    const first = Math.floor(this.window.top / stripPixels) - margin;
    const count = Math.min(all, Math.ceil(this.window.bottom / stripPixels) + margin - first);
    const top = Math.max(0, Math.min(first, all - count));
    return { top: top * stripPixels, bottom: (top + count) * stripPixels };
  }

  /** Whether the last place lies under the window and a margin around it. */
  covers(): boolean {
    const { top, bottom } = this.#around(stripsBeyondWindow / 2);
    return this.#drawn.top <= top && bottom <= this.#drawn.bottom;
  }

  /** What to draw now, in whole strips. */
  place(): Place {
    this.#drawn = this.#around(stripsBeyondWindow);
    const { top, bottom } = this.#drawn;
    const pixelRatio = devicePixelRatio;
    return { width: this.width, top: top / pixelRatio, height: (bottom - top) / pixelRatio, pixelRatio };
  }
}
