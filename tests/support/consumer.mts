/** Type-checked against the built package. A type that had become `any` would leave an expected error unraised. */
import { type ComputeError, createCompute } from 'foldscan';
import type { BackendFactory } from 'foldscan/backend';
import { runConformance } from 'foldscan/conformance';
import { cpu } from 'foldscan/cpu';
import { webgl } from 'foldscan/webgl';
import { webgpu } from 'foldscan/webgpu';

const backend: BackendFactory[] = [webgpu({ tier: 'fast' }), webgl(), cpu()];
using compute = await createCompute({ backend });
export const lost: Promise<ComputeError> = compute.lost;
export const passed: number = (await runConformance(compute)).passed;

export const sorted: Float32Array<ArrayBuffer> = await compute.sort(new Float32Array(3));
export const { values }: { values: Int32Array<ArrayBuffer> } = await compute.sortByKey(sorted, new Int32Array(3));
// @ts-expect-error: a float array comes back
export const wrong: Uint32Array = await compute.scan(sorted);
// @ts-expect-error: floats have no xor
await compute.reduce(sorted, { op: 'xor' });

using x = compute.buffer('f32', 8);
using plan = await compute.plan((p) => ({ order: p.argsort(x), total: p.reduce(x) }));
export const order: Uint32Array<ArrayBuffer> = await plan.outputs.order.read();
// @ts-expect-error: the buffer holds f32
x.write(order);
// @ts-expect-error: the plan has no such output
plan.outputs.missing;
