/** On a host's context: sets all state that our calls depend on, and afterwards puts back what the host had. */

/** Reads a piece of state and gives it our value. The result puts it back. */
type Setting = () => () => void;

const DRAW_BUFFERS = [0, 1, 2, 3];
const ALL_CHANNELS = [true, true, true, true] as const;

export type ColorMask = readonly [boolean, boolean, boolean, boolean];

function setting<T>(read: () => T, write: (value: T) => void, ...ours: [T] | []): Setting {
  return () => {
    const theirs = read();
    for (const value of ours) write(value);
    return () => write(theirs);
  };
}

/** Depth, stencil and coverage need no care, since our framebuffers have nothing for them to act on. */
function coreSettings(gl: WebGL2RenderingContext, vertexArray: WebGLVertexArrayObject): Setting[] {
  const parameter = <T>(name: number, write: (value: T) => void, ...ours: [T] | []): Setting =>
    setting(() => gl.getParameter(name), write, ...ours);
  // biome-ignore format: a table
  const pixelStore = [
    gl.UNPACK_FLIP_Y_WEBGL, gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, gl.UNPACK_ROW_LENGTH, gl.UNPACK_SKIP_PIXELS,
    gl.UNPACK_SKIP_ROWS, gl.PACK_ROW_LENGTH, gl.PACK_SKIP_PIXELS, gl.PACK_SKIP_ROWS,
  ];
  return [
    // It comes first, and so is put back last: it can resume only with the program that it began with.
    () => {
      const isRunning = gl.getParameter(gl.TRANSFORM_FEEDBACK_ACTIVE) && !gl.getParameter(gl.TRANSFORM_FEEDBACK_PAUSED);
      if (isRunning) gl.pauseTransformFeedback();
      return () => isRunning && gl.resumeTransformFeedback();
    },
    // A program that the host deleted while it was in use cannot be used again.
    parameter<WebGLProgram | null>(gl.CURRENT_PROGRAM, (program) =>
      gl.useProgram(program && gl.isProgram(program) ? program : null),
    ),
    parameter<number>(gl.ACTIVE_TEXTURE, (unit) => gl.activeTexture(unit)),
    parameter<Int32Array>(gl.VIEWPORT, ([x, y, width, height]) => gl.viewport(x, y, width, height)),
    parameter<WebGLFramebuffer>(gl.DRAW_FRAMEBUFFER_BINDING, (bound) => gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, bound)),
    parameter<WebGLFramebuffer>(gl.READ_FRAMEBUFFER_BINDING, (bound) => gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound)),
    parameter(gl.VERTEX_ARRAY_BINDING, (bound) => gl.bindVertexArray(bound), vertexArray),
    parameter(gl.PIXEL_PACK_BUFFER_BINDING, (bound) => gl.bindBuffer(gl.PIXEL_PACK_BUFFER, bound), null),
    parameter(gl.PIXEL_UNPACK_BUFFER_BINDING, (bound) => gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, bound), null),
    ...pixelStore.map((name) => parameter(name, (value: number) => gl.pixelStorei(name, value), 0)),
    ...[gl.SCISSOR_TEST, gl.CULL_FACE, gl.RASTERIZER_DISCARD, gl.DITHER].map((name) =>
      setting(
        () => gl.isEnabled(name),
        (isOn) => (isOn ? gl.enable(name) : gl.disable(name)),
        false,
      ),
    ),
  ];
}

/** Nothing tells whether the host has enabled these extensions, so they are enabled here too. */
function extensionSettings(gl: WebGL2RenderingContext): Setting[] {
  const clip = gl.getExtension('EXT_clip_control');
  const polygon = gl.getExtension('WEBGL_polygon_mode');
  return [
    clip &&
      setting(
        () => gl.getParameter(clip.CLIP_ORIGIN_EXT),
        (origin) => clip.clipControlEXT(origin, gl.getParameter(clip.CLIP_DEPTH_MODE_EXT)),
        clip.LOWER_LEFT_EXT,
      ),
    polygon &&
      setting(
        () => gl.getParameter(polygon.POLYGON_MODE_WEBGL),
        (mode) => polygon.polygonModeWEBGL(gl.FRONT_AND_BACK, mode),
        polygon.FILL_WEBGL,
      ),
  ].filter(Boolean);
}

export class HostState {
  readonly #gl: WebGL2RenderingContext;
  readonly #settings: Setting[];
  readonly #vertexArray: WebGLVertexArrayObject;
  /** It overrides the filters of a wrapped texture, which could make that read as zeros. */
  readonly #sampler: WebGLSampler;
  /** With it, a host can have another mask and blending for each draw buffer. */
  readonly #indexed: OES_draw_buffers_indexed | null;
  readonly #takenUnits = new Set<number>();
  #undo: (() => void)[] | undefined;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#vertexArray = gl.createVertexArray();
    this.#sampler = gl.createSampler();
    for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.samplerParameteri(this.#sampler, name, gl.NEAREST);
    const indexed = gl.getExtension('OES_draw_buffers_indexed');
    this.#indexed = indexed;
    const maskOf = (buffer: number): ColorMask =>
      indexed ? gl.getIndexedParameter(gl.COLOR_WRITEMASK, buffer) : gl.getParameter(gl.COLOR_WRITEMASK);
    const setBlending = (isOn: boolean): void =>
      indexed ? indexed[isOn ? 'enableiOES' : 'disableiOES'](gl.BLEND, 0) : gl[isOn ? 'enable' : 'disable'](gl.BLEND);
    this.#settings = [
      ...coreSettings(gl, this.#vertexArray),
      ...extensionSettings(gl),
      ...(indexed ? DRAW_BUFFERS : [0]).map((buffer) =>
        setting(
          () => maskOf(buffer),
          (mask) => this.setColorMask(mask, buffer),
          ALL_CHANNELS,
        ),
      ),
      // The other buffers' blending cannot be read. By the standard, none applies to integers.
      setting(() => gl.isEnabled(gl.BLEND), setBlending, false),
    ];
  }

  during<T>(work: () => T): T {
    if (this.#undo || this.#gl.isContextLost()) return work();
    const undo: (() => void)[] = [];
    this.#undo = undo;
    try {
      for (const take of this.#settings) undo.push(take());
      return work();
    } finally {
      this.#undo = undefined;
      this.#takenUnits.clear();
      if (!this.#gl.isContextLost()) for (const putBack of undo.reverse()) putBack();
    }
  }

  /** Takes the active texture unit, which is `unit`, for the rest of the work. */
  takeUnit(unit: number): void {
    if (this.#takenUnits.has(unit)) return;
    const gl = this.#gl;
    const [texture, sampler] = [gl.TEXTURE_BINDING_2D, gl.SAMPLER_BINDING].map((name) => gl.getParameter(name));
    this.#takenUnits.add(unit);
    gl.bindSampler(unit, this.#sampler);
    this.#undo?.push(() => {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, texture && gl.isTexture(texture) ? texture : null);
      gl.bindSampler(unit, sampler);
    });
  }

  setColorMask(mask: ColorMask, buffer = 0): void {
    if (this.#indexed) this.#indexed.colorMaskiOES(buffer, ...mask);
    else this.#gl.colorMask(...mask);
  }

  destroy(): void {
    this.#gl.deleteVertexArray(this.#vertexArray);
    this.#gl.deleteSampler(this.#sampler);
  }
}
