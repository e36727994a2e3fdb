/** One instance's use of a WebGL2 context, the shared one or a host's: its objects and its errors. */
import { ComputeError, isSoftwareRenderer, softwareRefusal } from '@foldscan/core';
import { lostError, noMemory } from './errors.js';
import type { ColorMask, HostState } from './host-state.js';
import { SharedContext } from './shared-context.js';
import { boundsOf, type Texture } from './texture.js';

function rendererOf(gl: WebGL2RenderingContext): string {
  const name: string = gl.getParameter(gl.RENDERER) ?? '';
  // Firefox tells the renderer outright, and warns of the extension.
  const extension = /webkit/i.test(name) && gl.getExtension('WEBGL_debug_renderer_info');
  return extension ? gl.getParameter(extension.UNMASKED_RENDERER_WEBGL) : name;
}

/** Why the renderer is too slow to be chosen unasked, if it is. */
function refusalOf(renderer: string): ComputeError | undefined {
  // WebKit gives every renderer this name, its software one too. On Apple's own systems it is true.
  const isDisguised = renderer === 'Apple GPU' && !/^(Mac|iP)/.test(navigator.platform);
  if (isDisguised) return softwareRefusal(`What WebKit calls '${renderer}' on ${navigator.platform} often`);
  return isSoftwareRenderer(renderer) ? softwareRefusal(renderer) : undefined;
}

/** The canvas may outlive an instance that nobody destroyed, and must not keep that instance's textures alive. */
function listenForLoss({ canvas }: WebGL2RenderingContext, onLost: WeakRef<() => void>, signal: AbortSignal): void {
  canvas.addEventListener('webglcontextlost', () => onLost.deref()?.(), { signal });
}

type ObjectKind = 'Texture' | 'Framebuffer' | 'Program' | 'Buffer';

export class Context {
  readonly gl: WebGL2RenderingContext;
  readonly renderer: string;
  readonly maxRows: number;
  readonly lost: Promise<ComputeError>;
  /** Only a borrowed context has one. */
  readonly host: HostState | undefined;
  /** Only a context that is not borrowed has one, until it is destroyed. */
  #shared: SharedContext | undefined;
  #onLost: (() => void) | undefined;
  readonly #live = new Map<object, ObjectKind>();
  readonly #listening = new AbortController();
  /** A host may restore its context, but our objects do not come back. */
  #isGone = false;
  #failure: ComputeError | undefined;
  #flushing: Promise<void> | undefined;
  /** The work since the last flush, as a share of what may go between two. */
  #spent = 0;
  /** As in `Backend`. */
  checksAllocations = false;

  constructor(allowSoftware: boolean, host?: HostState) {
    this.#shared = host ? undefined : SharedContext.hold();
    const { gl } = host ?? (this.#shared as SharedContext);
    this.gl = gl;
    this.checkNotLost();
    this.host = host;
    this.renderer = rendererOf(gl);
    const refusal = !allowSoftware && refusalOf(this.renderer);
    if (refusal) {
      this.destroy();
      throw refusal;
    }
    this.maxRows = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_VIEWPORT_DIMS)[1]);
    this.lost = new Promise((resolve) => {
      this.#onLost = (): void => {
        this.#isGone = true;
        resolve(lostError());
      };
      listenForLoss(gl, new WeakRef(this.#onLost), this.#listening.signal);
    });
  }

  /** All work that reads or changes the context's state runs in this. */
  scoped<T>(work: () => T, isRun = false): T {
    this.#shared?.enter(this.#onError, isRun);
    return this.host ? this.host.during(work) : work();
  }

  readonly #onError = (code: number): void => {
    this.#failure ??=
      code === this.gl.OUT_OF_MEMORY
        ? noMemory('a run or a read')
        : new ComputeError('unsupported', `WebGL2 refused a call with error 0x${code.toString(16)}.`);
  };

  get isGone(): boolean {
    return this.#isGone || this.gl.isContextLost();
  }

  /** A lost context ignores every call and reads as zeros, and its event comes only later. */
  checkNotLost(): void {
    if (this.isGone) throw lostError();
  }

  /**
   * Waits for the GPU process, so it is kept out of runs. No result can be trusted after an error, so it stays.
   * A host's errors are its own to read, so there each allocation is checked by its effect.
   */
  checkNoError(): void {
    this.#shared?.enter(this.#onError, false);
    this.#shared?.readErrors();
    this.checkNotLost();
    if (this.#failure) throw this.#failure;
  }

  /** A deleted texture cannot be bound, and the one before it would be read in its place. */
  checkExists({ native, isWrapped }: Texture): void {
    if (!isWrapped || this.host?.hasTexture(native)) return;
    this.checkNotLost();
    throw new ComputeError('destroyed', 'A wrapped texture was deleted while foldscan still used it. Wrap a new one.');
  }

  create<K extends ObjectKind>(kind: K): ReturnType<WebGL2RenderingContext[`create${K}`]> {
    // A context that lives on for others would never be rid of it.
    if (this.#isGone) throw lostError();
    const made = this.gl[`create${kind as ObjectKind}`]();
    this.#live.set(made, kind);
    return made as never;
  }

  /** Spares an object that `create` did not make. */
  delete(made: object): void {
    const kind = this.#live.get(made);
    if (kind && !this.#isGone) this.gl[`delete${kind}`](made);
    this.#live.delete(made);
  }

  bindTexture(unit: number, texture: WebGLTexture): void {
    this.gl.activeTexture(this.gl.TEXTURE0 + unit);
    this.host?.meet(`unit ${unit}`);
    this.gl.bindTexture(this.gl.TEXTURE_2D, texture);
  }

  /** Comes before `beginDraw`, for draws to the first `targets` attachments of a framebuffer. */
  expectDraw(targets = 1, shape: 'triangles' | 'points' = 'triangles'): void {
    const { host } = this;
    host?.meet(shape);
    for (let target = 0; target < targets; target++) host?.meet(`target ${target}`);
  }

  beginDraw(framebuffer: WebGLFramebuffer, program: WebGLProgram): void {
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, framebuffer);
    this.gl.useProgram(program);
  }

  /** A flush costs as much as a small pass, so runs that follow each other at once share one. */
  flushSoon(): void {
    this.#flushing ??= Promise.resolve().then(() => {
      this.#flushing = undefined;
      this.#spent = 0;
      this.gl.flush();
    });
  }

  /** Comes before a draw that is `share` of the work allowed between two flushes. A watchdog times each flush alone. */
  spend(share: number): void {
    if (this.#spent > 0 && this.#spent + share > 1) {
      this.gl.flush();
      this.#spent = 0;
    }
    this.#spent += share;
  }

  setColorMask(mask: ColorMask): void {
    if (this.host) this.host.setColorMask(mask);
    else this.gl.colorMask(...mask);
  }

  /** `wordsPerTexel` is 4 for buffers. */
  createTexture(capacity: number, wordsPerTexel: 1 | 4): Texture {
    const { gl } = this;
    const { width, height } = boundsOf(Math.max(1, Math.ceil(capacity / wordsPerTexel)));
    // Checking costs a wait for the GPU process, so a small texture is left to the check that every read makes.
    const isChecked = height > 64 || this.host || this.checksAllocations;
    if (isChecked) this.checkNoError();
    return this.scoped(() => {
      const native = this.create('Texture');
      this.bindTexture(0, native);
      gl.texStorage2D(gl.TEXTURE_2D, 1, wordsPerTexel === 4 ? gl.RGBA32UI : gl.R32UI, width, height);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
      const texture = { capacity, native, width, height, framebuffer: this.createFramebuffer([native]) };
      if (!isChecked || ((this.host || !gl.getError()) && this.isComplete())) return texture;
      this.destroyTexture(texture);
      this.checkNotLost();
      throw noMemory(`${capacity} elements`);
    });
  }

  destroyTexture({ native, framebuffer }: Texture): void {
    this.delete(framebuffer);
    this.delete(native);
  }

  /** Whether the bound framebuffer can be drawn to. */
  isComplete(): boolean {
    return this.gl.checkFramebufferStatus(this.gl.FRAMEBUFFER) === this.gl.FRAMEBUFFER_COMPLETE;
  }

  createFramebuffer(targets: readonly WebGLTexture[]): WebGLFramebuffer {
    const { gl } = this;
    return this.scoped(() => {
      const framebuffer = this.create('Framebuffer');
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      const attachments = targets.map((target, k) => {
        gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0 + k, gl.TEXTURE_2D, target, 0);
        return gl.COLOR_ATTACHMENT0 + k;
      });
      gl.drawBuffers(attachments);
      return framebuffer;
    });
  }

  /** A framebuffer for all of `targets`, unless the device cannot draw to so many at once. */
  tryFramebuffer(targets: readonly Texture[]): WebGLFramebuffer | undefined {
    return this.scoped(() => {
      const framebuffer = this.createFramebuffer(targets.map(({ native }) => native));
      if (this.isComplete()) return framebuffer;
      this.delete(framebuffer);
      return undefined;
    });
  }

  destroy(): void {
    this.#listening.abort();
    if (!this.isGone) {
      for (const made of this.#live.keys()) this.delete(made);
      this.host?.destroy();
    }
    this.#shared?.release();
    this.#shared = undefined;
    this.#isGone = true;
  }
}
