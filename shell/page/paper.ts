import type { Picture } from "../renderer/protocol.ts";
import { newContext, Renderer } from "../renderer/webgl.ts";

/** The desktop layout, which page.css shrinks to the paper's width. */
const paperWidth = 1080;
const pixelRatio = 2;
/** Three fit on a page of A4 or Letter. */
const tileHeight = 480;

/**
 * The page as it is printed. The screen's strips have the window's width and colours and may cover only a part of the
 * document, so the document is drawn again, a tile at a time, and each tile is copied. The browser does not wait
 * for a worker before it prints, so the paper has a WebGL context of its own.
 */
export class Paper {
  readonly #tiles: HTMLElement;

  constructor(tiles: HTMLElement) {
    this.#tiles = tiles;
  }

  /** `layOut` gives the document's picture and height. */
  fill(layOut: (width: number, pixelRatio: number) => { picture: Picture; height: number }): void {
    this.clear();
    const gl = newContext();
    const renderer = gl && new Renderer(gl);
    const { picture, height: bottom } = layOut(paperWidth, pixelRatio);
    for (let top = 0; top < bottom; top += tileHeight) {
      renderer?.draw(picture, top * pixelRatio, tileHeight * pixelRatio);
      const tile = document.createElement("canvas");
      tile.width = picture.width;
      tile.height = Math.min(tileHeight, bottom - top) * pixelRatio;
      tile.style.cssText = `top:${top}px;width:${paperWidth}px;height:${tile.height / pixelRatio}px`;
      if (gl) tile.getContext("2d")?.drawImage(gl.canvas, 0, 0);
      this.#tiles.append(tile);
    }
  }

  clear(): void {
    this.#tiles.replaceChildren();
  }
}
