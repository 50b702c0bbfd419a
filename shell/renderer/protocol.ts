/** The coverage of ImGui's glyphs and lines, one byte a pixel. */
export interface Atlas {
  width: number;
  height: number;
  alphas: Uint8Array;
}

/** A run of triangles with one atlas and one clipping rectangle. */
export interface Batch {
  atlas: Atlas;
  clip: { left: number; top: number; right: number; bottom: number };
  firstIndex: number;
  indexCount: number;
}

/** One frame of ImGui, in device pixels. It is complete in itself, so any may be skipped or drawn elsewhere. */
export interface Picture {
  width: number;
  background: number;
  /** `ImDrawVert`s. */
  vertices: Uint8Array;
  indices: Uint32Array;
  batches: Batch[];
}

/** Asks for strips of a picture, or of the last one that was sent. */
export interface Order {
  picture: Picture | undefined;
  tops: number[];
  height: number;
}

/** The renderer says whether it can draw, at its start and at each change. It answers each order once. */
export type RendererNews = { kind: "graphics"; available: boolean } | { kind: "drawn"; bitmaps: ImageBitmap[] };
