import { createCompute } from 'foldscan';
import { native, webgl, wrap } from 'foldscan/webgl';
import { hostileContext, newContext } from '../../tools/harness/contexts.js';
import { serve } from '../../tools/harness/page.js';
import { ones, outcomeOf, wrapped } from '../support/wrapping.js';

/** Everything that the context will tell, by trying each of its constants and its extensions'. */
function stateOf(gl) {
  const extensions = ['EXT_clip_control', 'WEBGL_polygon_mode'].map((name) => gl.getExtension(name) ?? {});
  const state = {};
  for (const holder of [gl, ...extensions]) {
    for (const name in holder)
      if (/^[A-Z]/.test(name) && !name.startsWith('IMPLEMENTATION')) state[name] = gl.getParameter(holder[name]);
  }
  for (let unit = 0; unit < 16; unit++) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    state[`texture ${unit}`] = gl.getParameter(gl.TEXTURE_BINDING_2D);
    state[`sampler ${unit}`] = gl.getParameter(gl.SAMPLER_BINDING);
  }
  gl.activeTexture(state.ACTIVE_TEXTURE);
  for (let buffer = 0; buffer < 4; buffer++)
    state[`mask ${buffer}`] = gl.getIndexedParameter(gl.COLOR_WRITEMASK, buffer);
  while (gl.getError());
  return state;
}

const differences = (a, b) =>
  Object.keys(a).filter((name) =>
    a[name]?.length === undefined ? a[name] !== b[name] : String(a[name]) !== String(b[name]),
  );

/** What `keep: 'bindings'` gives up. */
const RESET = /^(COLOR_WRITEMASK|mask \d|POLYGON_MODE_WEBGL|CLIP_(ORIGIN|DEPTH_MODE)_EXT|(UN)?PACK_ROW_LENGTH)$/;

/** The queries in some work for which Chromium waits for its GPU process. A draw between two of them is listed too. */
async function waitsIn(gl, work) {
  const holders = [gl, gl.getExtension('EXT_clip_control'), gl.getExtension('WEBGL_polygon_mode')];
  const names = new Map();
  for (const holder of holders) for (const name in holder) if (RESET.test(name)) names.set(holder[name], name);
  const calls = [];
  const noting = (method, nameOf) => [
    WebGL2RenderingContext.prototype,
    method,
    (original, ...args) => calls.push(nameOf(...args)) && original(...args),
  ];
  const queries = ['getParameter', 'getIndexedParameter'].map((method) => noting(method, (name) => names.get(name)));
  await wrapped([...queries, noting('isTexture', () => 'isTexture'), noting('drawArrays', () => 'draw')], async () =>
    work(),
  );
  const seen = calls.filter(Boolean);
  return seen.slice(0, seen.findLastIndex((name) => name !== 'draw') + 1);
}

function hostTexture(gl, width, height, format = gl.RGBA32UI) {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
  if (format === gl.RGBA32UI)
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA_INTEGER, gl.UNSIGNED_INT, ones(4 * width * height));
  return texture;
}

serve({
  /** The state is compared straight after each call, and again when it has ended. */
  async stateAfterEachCall(keep) {
    const gl = hostileContext();
    const before = stateOf(gl);
    const changed = [];
    const changes = () => differences(before, stateOf(gl)).filter((name) => !(keep === 'bindings' && RESET.test(name)));
    const step = async (name, action) => {
      // The host's own error, which is for it to find.
      gl.enable(0);
      const pending = action();
      const errors = [gl.getError(), gl.getError()];
      changed.push(...changes().map((each) => `${name} changed ${each}`));
      gl.enable(0);
      const result = await pending;
      errors.push(gl.getError(), gl.getError());
      if (String(errors) !== String([gl.INVALID_ENUM, 0, gl.INVALID_ENUM, 0]))
        changed.push(`${name} left the errors ${errors}`);
      changed.push(...changes().map((each) => `${name} later changed ${each}`));
      return result;
    };
    const compute = await step('createCompute', () => createCompute({ backend: webgl({ gl, keep }) }));
    const x = await step('buffer', () => compute.buffer(Uint32Array.of(3, 0, 2, 9, 4)));
    await step('write', () => x.write(Uint32Array.of(1), { offset: 3 }));
    const plan = await step('plan', () => compute.plan((p) => ({ ...p.sortByKey(x, x), spread: p.scatter(x, x) })));
    await step('run', () => plan.run());
    const results = [await step('read', () => plan.outputs.values.read()), await plan.outputs.spread.read()];
    results.push(await step('an array call', () => compute.scan(ones(3))));
    await step('destroy', () => compute.destroy());
    return { changed, compared: Object.keys(before).length, results: results.map(String), isLost: gl.isContextLost() };
  },

  /** The plan has a wrapped input, points, and a draw to two targets. */
  async waits(keep) {
    const gl = newContext();
    const compute = await createCompute({ backend: webgl({ gl, keep }) });
    const texture = hostTexture(gl, 2, 1);
    const x = wrap(compute, texture, { type: 'u32', length: 8 });
    const plan = await compute.plan((p) => ({ ...p.sortByKey(x, x), spread: p.scatter(x, x) }));
    const run = await waitsIn(gl, () => plan.run());
    const setLength = await waitsIn(gl, () => x.setLength(7));
    gl.deleteTexture(texture);
    const { code } = await outcomeOf(() => plan.run());
    compute.destroy();
    return { run, setLength, onceDeleted: code };
  },

  /** A host changes that state again and again, and finds it as on a new context. */
  async resetState() {
    const gl = newContext();
    gl.getExtension('OES_draw_buffers_indexed');
    const fresh = stateOf(gl);
    const compute = await createCompute({ backend: webgl({ gl, keep: 'bindings' }) });
    const [clip, polygon] = ['EXT_clip_control', 'WEBGL_polygon_mode'].map((name) => gl.getExtension(name));
    // Two rows of points, which a wrong origin would swap.
    const places = Uint32Array.from({ length: 3000 }, (_, i) => 2999 - i);
    const found = [];
    for (let turn = 0; turn < 2; turn++) {
      gl.colorMask(false, false, true, false);
      clip.clipControlEXT(clip.UPPER_LEFT_EXT, clip.ZERO_TO_ONE_EXT);
      polygon.polygonModeWEBGL(gl.FRONT_AND_BACK, polygon.LINE_WEBGL);
      for (const name of [gl.PACK_ROW_LENGTH, gl.UNPACK_ROW_LENGTH]) gl.pixelStorei(name, 3);
      const indices = await compute.scatter(places, places);
      const notReset = differences(fresh, stateOf(gl)).filter((name) => RESET.test(name));
      found.push({ wrongAt: indices.findIndex((value, i) => value !== i), notReset });
    }
    compute.destroy();
    return found;
  },

  /** Writes of several pieces, and reads that follow each other or overlap. */
  async longTransfers() {
    const gl = hostileContext();
    const compute = await createCompute({ backend: webgl({ gl }) });
    const [offset, length] = [4099, 2 ** 19 + 9002];
    const x = compute.buffer(new Uint32Array(offset + length + 5));
    const writeAndRead = async (turn, into) => {
      x.write(
        Uint32Array.from({ length }, (_, i) => i + turn),
        { offset },
      );
      return (await x.read({ offset, length, into })).findIndex((value, i) => value !== i + turn);
    };
    const made = [];
    const create = (original) => made[made.push(original()) - 1];
    const wrongAt = await wrapped([[WebGL2RenderingContext.prototype, 'createBuffer', create]], async () => [
      await writeAndRead(1),
      await writeAndRead(2, new Uint32Array(length)),
      ...(await Promise.all([writeAndRead(3), writeAndRead(4)])),
    ]);
    const alive = () => made.filter((buffer) => gl.isBuffer(buffer)).length;
    const kept = [alive()];
    await new Promise((resolve) => setTimeout(resolve, 1100));
    kept.push(alive());
    compute.destroy();
    return { wrongAt, isReused: made.length < wrongAt.length, kept, error: gl.getError() };
  },

  async wrapping() {
    const gl = newContext();
    const compute = await createCompute({ backend: webgl({ gl }) });
    const texture = hostTexture(gl, 2048, 2);
    const x = wrap(compute, texture, { type: 'u32', capacity: 9001, length: 9000 });
    const plan = await compute.plan((p) => {
      p.assign(x, p.scan(x));
      return { sum: p.reduce(x) };
    });
    const textures = native(plan.outputs.sum);
    const sums = [];
    for (const length of [9000, 4]) {
      x.setLength(length);
      plan.run();
      sums.push(...(await plan.outputs.sum.read()));
    }
    const isSame = native(x).texture === texture && native(plan.outputs.sum).texture === textures.texture;

    const own = await createCompute({ backend: 'webgl' });
    const sumOf = (buffer) => compute.plan((p) => ({ sum: p.reduce(buffer) }));
    const refusals = [
      await outcomeOf(() => wrap(compute, hostTexture(gl, 4, 1, gl.RGBA8), { type: 'f32', length: 4 })),
      await outcomeOf(() => sumOf(wrap(compute, hostTexture(gl, 64, 64), { type: 'u32', length: 16384 }))),
      await outcomeOf(() => wrap(compute, hostTexture(newContext(), 1, 1), { type: 'u32', length: 4 })),
      await outcomeOf(() => wrap(compute, texture, { type: 'u32' })),
      await outcomeOf(() => native(own.buffer('u32', 1))),
    ];
    const doomed = hostTexture(gl, 1, 1);
    const onDoomed = await sumOf(wrap(compute, doomed, { type: 'u32', length: 4 }));
    gl.deleteTexture(doomed);
    refusals.push(await outcomeOf(() => onDoomed.run()));
    own.destroy();
    compute.destroy();
    return { sums, isSame, refusals, isSpared: gl.isTexture(texture), error: gl.getError() };
  },

  /** The doubles fill more than one row. The texture is written and read as the host would. */
  async wrappingDoubles() {
    const gl = newContext();
    const compute = await createCompute({ backend: webgl({ gl }) });
    const length = 4099;
    const data = new Float64Array(2 * 4096).map((_, i) => (i - 7) / 3);
    const texture = hostTexture(gl, 2048, 2);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 2048, 2, gl.RGBA_INTEGER, gl.UNSIGNED_INT, new Uint32Array(data.buffer));
    const wordsIn = (source, width, height) => {
      const words = new Uint32Array(4 * width * height);
      gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, source, 0);
      gl.readPixels(0, 0, width, height, gl.RGBA_INTEGER, gl.UNSIGNED_INT, words);
      return words;
    };

    const x = wrap(compute, texture, { type: 'f64', length });
    const plan = await compute.plan((p) => {
      p.assign(
        x,
        p.map(x, (v) => v.neg()),
      );
      return { whole: p.map(x, (v) => v.toI64()) };
    });
    plan.run();
    const whole = native(plan.outputs.whole);
    const firstWrong = (Type, source, expected) =>
      new Type(wordsIn(source, 2048, 2).buffer, 0, length).findIndex((v, i) => !Object.is(v, expected(data[i])));
    const found = {
      assigned: firstWrong(Float64Array, texture, (v) => -v),
      whole: firstWrong(BigInt64Array, whole.texture, (v) => BigInt(Math.trunc(v))),
      length: wordsIn(whole.length, 1, 1)[0],
      last: [...(await x.read({ offset: length - 1 }))],
      tooSmall: await outcomeOf(() => wrap(compute, hostTexture(gl, 2048, 1), { type: 'f64', length }).read()),
    };
    compute.destroy();
    return { ...found, error: gl.getError() };
  },

  async lossAndRestore() {
    const gl = newContext();
    const extension = gl.getExtension('WEBGL_lose_context');
    const compute = await createCompute({ backend: webgl({ gl }) });
    const x = compute.buffer(ones(4));
    gl.canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    const pending = outcomeOf(() => x.read());
    extension.loseContext();
    const codes = [await pending, await compute.lost];
    await new Promise((resolve) => {
      gl.canvas.addEventListener('webglcontextrestored', resolve);
      setTimeout(() => extension.restoreContext(), 10);
    });
    codes.push(await outcomeOf(() => x.read()));
    compute.destroy();
    const again = await createCompute({ backend: webgl({ gl }) });
    return { codes: codes.map(({ code }) => code), sum: await again.reduce(ones(5)), error: gl.getError() };
  },
});
