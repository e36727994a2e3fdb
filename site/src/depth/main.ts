import './depth.css';
import { type Compute, createCompute } from 'foldscan';
import { type BackendName, backendSwitch, byId, describe, setStatus, showFailure, withCommas } from '../page.js';
import type { Painter } from './painter.js';
import { cameraFor } from './scene.js';
import { prepareShow, type Show } from './show.js';
import { paintWithWebgl } from './webgl.js';
import { paintWithWebgpu } from './webgpu.js';

/** Until the visitor chooses a size, the cloud doubles whenever a few frames have each taken less than this. */
const ROOMY_MILLISECONDS = 9;
const FRAMES_TO_JUDGE = 6;

const canvas = byId<HTMLCanvasElement>('view');
const [sorts, spins, size, zoom] = ['sorts', 'spins', 'size', 'zoom'].map((id) => byId<HTMLInputElement>(id));
const angles = { yaw: 0.45, pitch: -0.5 };

async function open(backend: BackendName | undefined): Promise<{ painter: Painter; sorter: Compute }> {
  const compute = await createCompute({ backend });
  const painter = await (compute.backend === 'webgpu' ? paintWithWebgpu(canvas, compute) : paintWithWebgl(canvas));
  // Textures cannot pass between contexts, so the painter's instance takes the place of this one.
  if (compute.backend === 'webgl') compute.destroy();
  return { painter, sorter: compute.backend === 'cpu' ? compute : painter.compute };
}

function fitCanvas(): void {
  const scale = Math.min(devicePixelRatio, 2);
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

async function main(): Promise<void> {
  let isGrowing = true;
  size.oninput = () => {
    isGrowing = false;
  };
  spins.checked = !matchMedia('(prefers-reduced-motion)').matches;
  canvas.onpointermove = ({ buttons, movementX, movementY }) => {
    if (buttons === 0) return;
    angles.yaw += movementX / 200;
    angles.pitch = Math.max(-1.5, Math.min(1.5, angles.pitch + movementY / 200));
  };
  const { painter, sorter } = await open(backendSwitch());
  setStatus(`Sorting on ${describe(sorter)}${sorter === painter.compute ? '' : ', with an upload on every frame'}`);

  let show: Show | undefined;
  let times: number[] = [];
  let shown = '';
  for (let last = performance.now(); ; ) {
    const count = 2 ** size.valueAsNumber;
    if (show?.count !== count || show.sorts !== sorts.checked) {
      show?.destroy();
      show = await prepareShow(painter, sorter, count, sorts.checked);
      times = [];
    }
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    if (spins.checked) angles.yaw += Math.min(start - last, 100) / 4000;
    last = start;
    fitCanvas();
    const camera = cameraFor({ ...angles, zoom: zoom.valueAsNumber }, canvas, count);
    // A picture that stands still is left alone, once it has been timed.
    const isTimed = times.length >= FRAMES_TO_JUDGE || (times.length > 1 && Math.min(...times) > 100);
    if (isTimed && JSON.stringify(camera) === shown) continue;
    shown = JSON.stringify(camera);
    await show.frame(camera);

    times = [...times.slice(-30), performance.now() - start];
    const median = [...times].sort((a, b) => a - b)[(times.length - 1) >> 1];
    byId('count').textContent = `${withCommas(count)}${show.sorts ? '' : ' unsorted'}`;
    byId('time').textContent = median.toFixed(1);
    if (isGrowing && show.sorts && times.length >= FRAMES_TO_JUDGE && median < ROOMY_MILLISECONDS) size.stepUp();
  }
}

main().catch(showFailure);
