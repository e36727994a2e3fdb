/** Culls points for a moving camera, and orders the rest back to front. A frame reads nothing back and compiles nothing. */
import type { BufferRef, Compute, ComputeBuffer, Plan } from 'foldscan';

export interface Points {
  readonly x: ComputeBuffer<'f32'>;
  readonly y: ComputeBuffer<'f32'>;
  readonly z: ComputeBuffer<'f32'>;
}

const params = { view: ['f32', 12], far: 'f32' } as const;

/** `view` is three rows of four, which take a point to right, up and depth. The field of view is 90 degrees. */
export function planDepthSort(
  compute: Compute,
  { x, y, z }: Points,
  { sorts = true } = {},
): Promise<Plan<{ drawOrder: BufferRef<'u32'> }, typeof params>> {
  return compute.plan(
    (p, { view, far }) => {
      const [right, up, depth] = p.map([x, y, z], (px, py, pz) => {
        const row = (at: number) =>
          px
            .mul(view[at])
            .add(py.mul(view[at + 1]))
            .add(pz.mul(view[at + 2]))
            .add(view[at + 3]);
        return [row(0), row(4), row(8)];
      });
      const visible = p.indicesWhere([right, up, depth], (r, u, d) => r.abs().max(u.abs()).lt(d).and(d.lt(far)));
      if (!sorts) return { drawOrder: visible };
      const order = p.argsort(p.gather(depth, visible), { descending: true });
      return { drawOrder: p.gather(visible, order) };
    },
    { params },
  );
}
