/** three.js as the host, on its WebGL2 context and on its WebGPU device. */
import { createCompute, ifElse } from 'foldscan';
import * as onWebgl from 'foldscan/webgl';
import * as onWebgpu from 'foldscan/webgpu';
import { WebGLRenderer, WebGLRenderTarget } from 'three';
import * as THREE from 'three/webgpu';
import { serve } from '../../tools/harness/page.js';
import { wrapped } from '../support/wrapping.js';

const SIDE = 64;
const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, -5, 5);

async function openHost(api, keep) {
  const target = new (api === 'webgl' ? WebGLRenderTarget : THREE.RenderTarget)(SIDE, SIDE);
  const renderer = api === 'webgl' ? new WebGLRenderer() : await new THREE.WebGPURenderer().init();
  if (api === 'webgpu' && !renderer.backend.device) throw new Error('three.js fell back to WebGL2');
  renderer.setRenderTarget(target);
  return {
    renderer,
    backend:
      api === 'webgl'
        ? onWebgl.webgl({ gl: renderer.getContext(), keep })
        : onWebgpu.webgpu({ device: renderer.backend.device }),
    async pixels() {
      const into = api === 'webgl' ? new Uint8Array(4 * SIDE * SIDE) : undefined;
      return [...new Uint32Array((await renderer.readRenderTargetPixelsAsync(target, 0, 0, SIDE, SIDE, into)).buffer)];
    },
  };
}

/** It is textured, blended, culled and depth-tested, so three.js has much state to remember. */
function busyScene() {
  const map = new THREE.DataTexture(
    Uint8Array.from({ length: 64 }, (_, i) => 37 * i),
    4,
    4,
  );
  Object.assign(map, { flipY: true, needsUpdate: true });
  const meshes = [
    new THREE.Mesh(new THREE.TorusKnotGeometry(0.5, 0.2), new THREE.MeshNormalMaterial()),
    new THREE.Mesh(new THREE.BoxGeometry(1.2, 1.2, 1.2), new THREE.MeshBasicMaterial({ map, transparent: true })),
  ];
  return new THREE.Scene().add(...meshes);
}

/** The pixels of three frames. `between` runs before each. */
async function frames(host, between) {
  const scene = busyScene();
  const all = [];
  for (let frame = 1; frame <= 3; frame++) {
    await between?.();
    scene.rotation.set(0.4 * frame, 0.7 * frame, 0);
    host.renderer.render(scene, camera);
    all.push(...(await host.pixels()));
  }
  return all;
}

const COLUMNS = Float32Array.of(50, 3, 99, 20, 70, 41);
const toClip = (column) =>
  column
    .add(0.5)
    .mul(2 / SIDE)
    .sub(1);

/** Each gives points that stand at the kept columns, and a function that computes them. */
const POINTS = {
  async webgl(compute, x) {
    const plan = await compute.plan((p) => ({
      places: p.map(
        p.compact(x, (v) => v.lt(45)),
        toClip,
      ),
    }));
    const { texture, length } = onWebgl.native(plan.outputs.places);
    const material = new THREE.RawShaderMaterial({
      glslVersion: THREE.GLSL3,
      uniforms: {
        places: { value: new THREE.ExternalTexture(texture) },
        count: { value: new THREE.ExternalTexture(length) },
      },
      vertexShader: `${onWebgl.glsl}
        uniform highp usampler2D places, count;
        void main() {
          uint i = uint(gl_VertexID);
          float x = i < foldscanWord(count, 0u) ? uintBitsToFloat(foldscanWord(places, i)) : 9.0;
          gl_Position = vec4(x, 0.01, 0.0, 1.0);
          gl_PointSize = 1.0;
        }`,
      fragmentShader: 'out lowp vec4 colour; void main() { colour = vec4(1.0); }',
    });
    const geometry = new THREE.BufferGeometry();
    geometry.setDrawRange(0, x.capacity);
    return { points: new THREE.Points(geometry, material), plan };
  },

  async webgpu(compute, x, renderer) {
    const position = new THREE.StorageBufferAttribute(x.capacity, 4);
    renderer.backend.createStorageAttribute(position);
    const vertices = onWebgpu.wrap(compute, renderer.backend.get(position).buffer, { type: 'f32' });
    const plan = await compute.plan((p) => {
      const kept = p.compact(x, (v) => v.lt(45));
      const count = p.length(kept);
      const wordOf = (_, i) => {
        const place = ifElse(i.shr(2).lt(count.at(0)), toClip(kept.at(i.shr(2))), 9);
        return ifElse(i.and(3).eq(0), place, 0.01);
      };
      p.assign(vertices, p.map(vertices, wordOf));
    });
    const geometry = new THREE.BufferGeometry().setAttribute('position', position);
    return { points: new THREE.Points(geometry, new THREE.PointsNodeMaterial()), plan };
  },
};

serve({
  async samePixels(api, keep) {
    const alone = await frames(await openHost(api));
    const host = await openHost(api, keep);
    const compute = await createCompute({ backend: host.backend });
    const results = [];
    const shared = await frames(host, async () => {
      const sorted = await compute.sort(Uint32Array.of(2, 0, 1));
      results.push(String(await compute.scatter(Uint32Array.of(7, 8, 9), sorted.reverse())));
    });
    return { colours: new Set(alone).size, differing: alone.filter((pixel, i) => pixel !== shared[i]).length, results };
  },

  async drawFromResult(api) {
    const host = await openHost(api);
    const compute = await createCompute({ backend: host.backend });
    // Building a plan reads back the known answers of each family of shaders that it is the first to need.
    const { points, plan } = await POINTS[api](compute, compute.buffer(COLUMNS), host.renderer);
    points.frustumCulled = false;
    let readbacks = 0;
    const count = (original, ...args) => ++readbacks && original(...args);
    await wrapped(
      [
        [WebGL2RenderingContext.prototype, 'readPixels', count],
        [GPUBuffer.prototype, 'mapAsync', count],
      ],
      async () => {
        plan.run();
        host.renderer.render(new THREE.Scene().add(points), camera);
      },
    );
    const lit = (await host.pixels()).flatMap((pixel, i) => ((pixel & 0xff) > 0 ? [i % SIDE] : []));
    return { lit, readbacks };
  },
});
