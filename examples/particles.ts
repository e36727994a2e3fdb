/**
 * Particles on a torus that push their neighbours away, found through a grid that each step builds anew. Positions
 * are in fixed point, so every backend gives the same bits after any number of steps.
 */
import { type Compute, type ComputeBuffer, i32, ifElse, kernel, loop, type Plan, type Value } from 'foldscan';

/** The side of the torus. */
export const SIDE = 2 ** 16;

/** `cells` along each side: a power of two, at least 4. A particle feels the others within one cell's width. */
export function planParticleStep(
  compute: Compute,
  x: ComputeBuffer<'i32'>,
  y: ComputeBuffer<'i32'>,
  cells: number,
): Promise<Plan<void>> {
  const reach = SIDE / cells;
  const cellAt = (column: Value<'i32'>, row: Value<'i32'>) =>
    row
      .and(cells - 1)
      .mul(cells)
      .add(column.and(cells - 1))
      .toU32();

  const push = kernel(
    { name: 'push', inputs: { x: 'i32', y: 'i32', order: 'u32', ends: 'u32' }, outputs: { x: 'i32', y: 'i32' } },
    (i, { x, y, order, ends }) => {
      const [pushX, pushY] = loop(0, 9, [i32(0), i32(0)], (around, total) => {
        const cell = cellAt(
          x.at(i).div(reach).add(around.mod(3).toI32()).sub(1),
          y.at(i).div(reach).add(around.div(3).toI32()).sub(1),
        );
        return loop(ifElse(cell.gt(0), ends.at(cell.sub(1)), 0), ends.at(cell), total, (slot, sum) => {
          // The shifts wrap a difference to the shorter way around.
          const [dx, dy] = [x, y].map((axis) =>
            axis
              .at(i)
              .sub(axis.at(order.at(slot)))
              .shl(16)
              .shr(16),
          );
          return ifElse(dx.abs().max(dy.abs()).lt(reach), [sum[0].add(dx), sum[1].add(dy)], sum);
        });
      });
      return {
        x: x
          .at(i)
          .add(pushX.div(16))
          .and(SIDE - 1),
        y: y
          .at(i)
          .add(pushY.div(16))
          .and(SIDE - 1),
      };
    },
  );

  return compute.plan((p) => {
    const cell = p.map([x, y], (px, py) => cellAt(px.div(reach), py.div(reach)));
    const order = p.argsort(cell, { bits: 2 * Math.log2(cells) });
    const ends = p.scan(p.histogram(cell, { bins: cells * cells }));
    const moved = p.dispatch(push, { x, y, order, ends }, { length: p.length(x) });
    p.assign(x, moved.x);
    p.assign(y, moved.y);
  });
}
