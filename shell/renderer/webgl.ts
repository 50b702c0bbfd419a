import type { Atlas, Picture } from "./protocol.ts";

type Batch = [number, number, number, number, number, number, number, number];

const vertexBytes = 20;

const vertexShader = `#version 300 es
uniform vec2 size;
uniform float top;
layout(location = 0) in vec2 place;
layout(location = 1) in vec2 placeInAtlas;
layout(location = 2) in vec4 color;
out vec2 texel;
out vec4 tint;
void main() {
  texel = placeInAtlas;
  tint = color;
  gl_Position = vec4(((place - vec2(0, top)) / size * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}`;

const fragmentShader = `#version 300 es
precision highp float;
uniform sampler2D atlas;
in vec2 texel;
in vec4 tint;
out vec4 pixel;
void main() {
  pixel = vec4(tint.rgb, tint.a * texture(atlas, texel).r);
}`;

/** Nothing else uses the context, so everything stays bound. */
function setUp(gl: WebGL2RenderingContext): WebGLProgram {
  const program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, vertexShader],
    [gl.FRAGMENT_SHADER, fragmentShader],
  ] as const) {
    const shader = gl.createShader(kind) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
  for (const location of [0, 1, 2]) gl.enableVertexAttribArray(location);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  gl.enable(gl.BLEND);
  gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE);
  return program;
}

/** Draws pictures on a new or a restored context, a strip at a time. */
export class Renderer {
  readonly #gl: WebGL2RenderingContext;
  readonly #size: WebGLUniformLocation | null;
  readonly #top: WebGLUniformLocation | null;
  #picture: Picture | undefined;
  #atlas: Atlas | undefined;

  constructor(gl: WebGL2RenderingContext) {
    const program = setUp(gl);
    this.#gl = gl;
    this.#size = gl.getUniformLocation(program, "size");
    this.#top = gl.getUniformLocation(program, "top");
  }

  /** Leaves the strip on the context's canvas. */
  draw(picture: Picture, top: number, height: number): void {
    const gl = this.#gl;
    if (picture !== this.#picture) {
      this.#picture = picture;
      gl.bufferData(gl.ARRAY_BUFFER, picture.vertices, gl.STREAM_DRAW);
      gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, picture.indices, gl.STREAM_DRAW);
    }
    this.#clear(picture, height);
    gl.uniform2f(this.#size, picture.width, height);
    gl.uniform1f(this.#top, top);
    gl.enable(gl.SCISSOR_TEST);
    for (let at = 0; at < picture.batches.length; at += 8) {
      const [atlas, left, clipTop, right, clipBottom, firstIndex, indexCount, firstVertex] = picture.batches.slice(
        at,
        at + 8,
      ) as Batch;
      const [upper, lower] = [Math.max(clipTop, top), Math.min(clipBottom, top + height)];
      if (lower <= upper) continue;
      this.#use(picture.atlases[atlas] as Atlas);
      gl.vertexAttribPointer(0, 2, gl.FLOAT, false, vertexBytes, firstVertex * vertexBytes);
      gl.vertexAttribPointer(1, 2, gl.FLOAT, false, vertexBytes, firstVertex * vertexBytes + 8);
      gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, vertexBytes, firstVertex * vertexBytes + 16);
      gl.scissor(left, top + height - lower, right - left, lower - upper);
      gl.drawElements(gl.TRIANGLES, indexCount, gl.UNSIGNED_INT, firstIndex * Uint32Array.BYTES_PER_ELEMENT);
    }
  }

  #clear({ width, background }: Picture, height: number): void {
    const gl = this.#gl;
    if (gl.canvas.width !== width || gl.canvas.height !== height) Object.assign(gl.canvas, { width, height });
    gl.viewport(0, 0, width, height);
    gl.disable(gl.SCISSOR_TEST);
    const channel = (shift: number): number => ((background >> shift) & 0xff) / 255;
    gl.clearColor(channel(16), channel(8), channel(0), 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  #use(atlas: Atlas): void {
    if (atlas === this.#atlas) return;
    this.#atlas = atlas;
    const gl = this.#gl;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.R8, atlas.width, atlas.height, 0, gl.RED, gl.UNSIGNED_BYTE, atlas.alphas);
  }
}

/** A context on a canvas of its own, or null in a browser that has none to give. */
export function newContext(): WebGL2RenderingContext | null {
  return new OffscreenCanvas(1, 1).getContext("webgl2", { alpha: false, depth: false, antialias: false });
}
