import type { Viewport } from "#page_module";

/** The desktop layout, which page.css shrinks to the paper's width. */
const paperWidth = 1080;
const pixelRatio = 2;
/** Three fit on a page of A4 or Letter. */
const tileHeight = 480;

/**
 * The page as it is printed. The canvas has the window's width and colours and may cover only a part of the
 * document, so the document is drawn again, a tile at a time, and each tile is copied.
 */
export class Paper {
  readonly #tiles: HTMLElement;
  readonly #canvas: HTMLCanvasElement;

  constructor(tiles: HTMLElement, canvas: HTMLCanvasElement) {
    this.#tiles = tiles;
    this.#canvas = canvas;
  }

  /** `draw` draws a frame on the canvas, and returns the document's height. */
  fill(draw: (place: Omit<Viewport, "dark" | "graphics">) => number): void {
    this.clear();
    this.#canvas.width = paperWidth * pixelRatio;
    this.#canvas.height = tileHeight * pixelRatio;
    for (let top = 0, height = 1; top < height; top += tileHeight) {
      height = draw({ width: paperWidth, top, height: tileHeight, pixelRatio });
      const tile = document.createElement("canvas");
      tile.width = this.#canvas.width;
      tile.height = Math.min(tileHeight, height - top) * pixelRatio;
      tile.style.cssText = `top:${top}px;width:${paperWidth}px;height:${tile.height / pixelRatio}px`;
      tile.getContext("2d")?.drawImage(this.#canvas, 0, 0);
      this.#tiles.append(tile);
    }
  }

  clear(): void {
    this.#tiles.replaceChildren();
  }
}
