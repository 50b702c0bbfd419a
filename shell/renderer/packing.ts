import type { Picture } from "./protocol.ts";

/**
 * A copy of the picture with all its bytes in one buffer, which can be handed to the renderer. The spare buffer is
 * used if it is large enough, because touching new memory takes several times as long as the copying.
 */
export function packed(picture: Picture, spare: ArrayBuffer | undefined): Picture {
  const { vertices, indices, atlases } = picture;
  const size = atlases.reduce((sum, { alphas }) => sum + alphas.length, vertices.length + indices.length);
  const all = new Uint8Array(spare && spare.byteLength >= size ? spare : new ArrayBuffer(Math.ceil(size * 1.5)));
  let end = 0;
  const copyOf = (bytes: Uint8Array): Uint8Array => {
    all.set(bytes, end);
    end += bytes.length;
    return all.subarray(end - bytes.length, end);
  };
  return {
    ...picture,
    vertices: copyOf(vertices),
    indices: copyOf(indices),
    atlases: atlases.map((atlas) => ({ ...atlas, alphas: copyOf(atlas.alphas) })),
  };
}
