// The worker that turns pictures into pixels. Without a GPU that takes up to 100 ms, which the page must not wait for.
import type { Order, Picture, RendererNews } from "./protocol.ts";
import { newContext, Renderer } from "./webgl.ts";

const tell = (news: RendererNews, transfer: Transferable[] = []): void => postMessage(news, { transfer });

function serve(gl: WebGL2RenderingContext): void {
  const canvas = gl.canvas as OffscreenCanvas;
  let renderer = new Renderer(gl);
  let picture: Picture | undefined;
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    tell({ kind: "graphics", available: false });
  });
  canvas.addEventListener("webglcontextrestored", () => {
    renderer = new Renderer(gl);
    tell({ kind: "graphics", available: true });
  });
  addEventListener("message", ({ data }: MessageEvent<Order>) => {
    const spare = data.picture && (picture?.vertices.buffer as ArrayBuffer | undefined);
    picture = data.picture ?? picture;
    const bitmaps: ImageBitmap[] = [];
    for (const top of data.tops) {
      if (picture) renderer.draw(picture, top, data.height);
      if (!gl.isContextLost()) bitmaps.push(canvas.transferToImageBitmap());
    }
    tell({ kind: "drawn", bitmaps, spare }, spare ? [...bitmaps, spare] : bitmaps);
  });
}

const gl = newContext();
if (gl) serve(gl);
tell({ kind: "graphics", available: gl !== null });
