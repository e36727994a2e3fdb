/** On a host's context: sets all state that our calls depend on, and afterwards puts back what the host had. */
import { lostError } from './errors.js';

/** Reads a piece of state and gives it our value. The result puts it back. */
type Setting = () => () => void;

export type ColorMask = readonly [boolean, boolean, boolean, boolean];

/** What some work is about to do, so that no state is read in vain. `rows` comes with the name of a row length. */
type Need = 'upload' | 'download' | 'triangles' | 'points' | `${'rows' | 'target' | 'unit'} ${number}`;

function setting<T>(read: () => T, write: (value: T) => void, ...ours: [T] | []): Setting {
  return () => {
    const theirs = read();
    for (const value of ours) write(value);
    return () => write(theirs);
  };
}

/** Depth, stencil and coverage need no care, since our framebuffers have nothing for them to act on. */
function usualSettings(gl: WebGL2RenderingContext, vertexArray: WebGLVertexArrayObject): Setting[] {
  const parameter = <T>(name: number, write: (value: T) => void, ...ours: [T] | []): Setting =>
    setting(() => gl.getParameter(name), write, ...ours);
  return [
    // It comes first, and so is put back last: it can resume only with the program that it began with.
    () => {
      const isRunning =
        gl.getIndexedParameter(gl.TRANSFORM_FEEDBACK_BUFFER_BINDING, 0) &&
        gl.getParameter(gl.TRANSFORM_FEEDBACK_ACTIVE) &&
        !gl.getParameter(gl.TRANSFORM_FEEDBACK_PAUSED);
      if (isRunning) gl.pauseTransformFeedback();
      return () => isRunning && gl.resumeTransformFeedback();
    },
    // A program that the host deleted while it was in use cannot be used again.
    () => {
      const program = gl.getParameter(gl.CURRENT_PROGRAM);
      const isDeleted = program && gl.getProgramParameter(program, gl.DELETE_STATUS);
      return () => gl.getParameter(gl.CURRENT_PROGRAM) !== program && gl.useProgram(isDeleted ? null : program);
    },
    parameter<number>(gl.ACTIVE_TEXTURE, (unit) => gl.activeTexture(unit)),
    parameter<Int32Array>(gl.VIEWPORT, ([x, y, width, height]) => gl.viewport(x, y, width, height)),
    parameter<WebGLFramebuffer>(gl.DRAW_FRAMEBUFFER_BINDING, (bound) => gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, bound)),
    parameter<WebGLFramebuffer>(gl.READ_FRAMEBUFFER_BINDING, (bound) => gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound)),
    parameter(gl.VERTEX_ARRAY_BINDING, (bound) => gl.bindVertexArray(bound), vertexArray),
    parameter(gl.PIXEL_PACK_BUFFER_BINDING, (bound) => gl.bindBuffer(gl.PIXEL_PACK_BUFFER, bound), null),
    parameter(gl.PIXEL_UNPACK_BUFFER_BINDING, (bound) => gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, bound), null),
    ...[gl.SCISSOR_TEST, gl.CULL_FACE, gl.RASTERIZER_DISCARD, gl.DITHER].map((name) =>
      setting(
        () => gl.isEnabled(name),
        (isOn) => (isOn ? gl.enable(name) : gl.disable(name)),
        false,
      ),
    ),
  ];
}

function zeroed(gl: WebGL2RenderingContext, ...names: number[]): Setting[] {
  return names.map((name) =>
    setting(
      () => gl.getParameter(name),
      (value) => gl.pixelStorei(name, value),
      0,
    ),
  );
}

/** Nothing tells whether the host has enabled an extension, so each that could change our results is enabled here too. */
export class HostState {
  readonly gl: WebGL2RenderingContext;
  readonly #keepsAll: boolean;
  readonly #usual: Setting[];
  readonly #vertexArray: WebGLVertexArrayObject;
  /** It overrides the filters of a wrapped texture, which could make that read as zeros. */
  readonly #sampler: WebGLSampler;
  /** With it, a host can have another mask and blending for each draw buffer. */
  readonly #indexed: OES_draw_buffers_indexed | null;
  readonly #met = new Set<Need>();
  #undo: (() => void)[] | undefined;

  constructor(gl: WebGL2RenderingContext, keepsAll: boolean) {
    if (gl.isContextLost()) throw lostError();
    this.gl = gl;
    this.#keepsAll = keepsAll;
    this.#vertexArray = gl.createVertexArray();
    this.#sampler = gl.createSampler();
    for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.samplerParameteri(this.#sampler, name, gl.NEAREST);
    const indexed = gl.getExtension('OES_draw_buffers_indexed');
    this.#indexed = indexed;
    // The other buffers' blending cannot be read. By the standard, none applies to integers.
    const setBlending = (isOn: boolean): void =>
      indexed ? indexed[isOn ? 'enableiOES' : 'disableiOES'](gl.BLEND, 0) : gl[isOn ? 'enable' : 'disable'](gl.BLEND);
    this.#usual = [...usualSettings(gl, this.#vertexArray), setting(() => gl.isEnabled(gl.BLEND), setBlending, false)];
  }

  during<T>(work: () => T): T {
    if (this.#undo || this.gl.isContextLost()) return work();
    const undo: (() => void)[] = [];
    this.#undo = undo;
    try {
      for (const take of this.#usual) undo.push(take());
      return work();
    } finally {
      this.#undo = undefined;
      this.#met.clear();
      if (!this.gl.isContextLost()) for (const putBack of undo.reverse()) putBack();
    }
  }

  /** A unit must be the active one when it is named. */
  meet(need: Need): void {
    if (!this.#undo || this.#met.has(need)) return;
    this.#met.add(need);
    for (const take of this.#settingsFor(need)) this.#undo.push(take());
  }

  /** For state that Chromium tells only after a wait for its GPU process. `initial` is also what our calls need. */
  #slow<T>(read: () => T, write: (value: T) => void, initial: T): Setting {
    if (this.#keepsAll) return setting(read, write, initial);
    return () => {
      write(initial);
      return () => {};
    };
  }

  /** `isTexture` waits too. Binding does not, but leaves an error for the host if it fails. */
  hasTexture(texture: WebGLTexture): boolean {
    const { gl } = this;
    if (this.#keepsAll) return gl.isTexture(texture);
    return this.during(() => {
      gl.activeTexture(gl.TEXTURE0);
      this.meet('unit 0');
      gl.bindTexture(gl.TEXTURE_2D, texture);
      return gl.getParameter(gl.TEXTURE_BINDING_2D) === texture;
    });
  }

  #settingsFor(need: Need): Setting[] {
    const { gl } = this;
    const [kind, number] = need.split(' ');
    const index = Number(number);
    switch (kind) {
      case 'upload':
        return zeroed(
          gl,
          gl.UNPACK_FLIP_Y_WEBGL,
          gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL,
          gl.UNPACK_SKIP_PIXELS,
          gl.UNPACK_SKIP_ROWS,
        );
      case 'download':
        return zeroed(gl, gl.PACK_SKIP_PIXELS, gl.PACK_SKIP_ROWS);
      case 'rows':
        return [
          this.#slow(
            () => gl.getParameter(index),
            (length) => gl.pixelStorei(index, length),
            0,
          ),
        ];
      case 'triangles': {
        const polygon = gl.getExtension('WEBGL_polygon_mode');
        const write = (mode: number): void => polygon.polygonModeWEBGL(gl.FRONT_AND_BACK, mode);
        return polygon
          ? [this.#slow(() => gl.getParameter(polygon.POLYGON_MODE_WEBGL), write, polygon.FILL_WEBGL)]
          : [];
      }
      case 'points': {
        const clip = gl.getExtension('EXT_clip_control');
        // Our points are drawn in either depth mode. It is read only because it cannot be set apart from the origin.
        if (!clip || (this.#keepsAll && gl.getParameter(clip.CLIP_ORIGIN_EXT) === clip.LOWER_LEFT_EXT)) return [];
        const read = (): number[] => [clip.UPPER_LEFT_EXT, gl.getParameter(clip.CLIP_DEPTH_MODE_EXT)];
        const write = (modes: number[]): void => clip.clipControlEXT(...modes);
        return [this.#slow(read, write, [clip.LOWER_LEFT_EXT, clip.NEGATIVE_ONE_TO_ONE_EXT])];
      }
      case 'target': {
        const read = (): ColorMask =>
          this.#indexed ? gl.getIndexedParameter(gl.COLOR_WRITEMASK, index) : gl.getParameter(gl.COLOR_WRITEMASK);
        return [this.#slow<ColorMask>(read, (mask) => this.setColorMask(mask, index), [true, true, true, true])];
      }
      default: {
        const rebind = (texture: WebGLTexture): void => {
          gl.activeTexture(gl.TEXTURE0 + index);
          gl.bindTexture(gl.TEXTURE_2D, texture);
        };
        return [
          setting(() => gl.getParameter(gl.TEXTURE_BINDING_2D), rebind),
          setting(
            () => gl.getParameter(gl.SAMPLER_BINDING),
            (sampler) => gl.bindSampler(index, sampler),
            this.#sampler,
          ),
        ];
      }
    }
  }

  setColorMask(mask: ColorMask, target = 0): void {
    if (this.#indexed && this.#keepsAll) this.#indexed.colorMaskiOES(target, ...mask);
    else this.gl.colorMask(...mask);
  }

  destroy(): void {
    this.gl.deleteVertexArray(this.#vertexArray);
    this.gl.deleteSampler(this.#sampler);
  }
}
