/** The coverage of ImGui's glyphs and lines, one byte a pixel. */
export interface Atlas {
  width: number;
  height: number;
  alphas: Uint8Array;
}

/** One frame of ImGui, in device pixels. It is complete in itself, so any may be skipped or drawn elsewhere. */
export interface Picture {
  width: number;
  background: number;
  /** `ImDrawVert`s. */
  vertices: Uint8Array;
  /** Of 32 bits each. */
  indices: Uint8Array;
  atlases: Atlas[];
  /** For each run of triangles: its atlas, its clip's left, top, right and bottom, its first index, their count, and the vertex that they count from. */
  batches: number[];
}

/** Asks for strips of a picture, or of the last one that was sent. */
export interface Order {
  picture: Picture | undefined;
  tops: number[];
  height: number;
}

/**
 * The renderer says whether it can draw, at its start and at each change. It answers each order once, and
 * gives back the buffer of a picture that it has no more use for.
 */
export type RendererNews =
  { kind: "graphics"; available: boolean } | { kind: "drawn"; bitmaps: ImageBitmap[]; spare?: ArrayBuffer };
