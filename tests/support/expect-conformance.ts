import { expect } from 'vitest';

/** One subject of each shape of shader. Enough for variants that differ only in the sizes of their tiles. */
export const EACH_SHAPE =
  '^(reduce sum|scan sum u32|scan sum exclusive f32|scan max f32|argmin f32|sort i32|argsort descending f32|sortByKey bits 21|scan matrix|scatter|kernel|compact flags u32|histogram 256|reduceByKey sum u32)';

/** One subject of each op. */
export const QUICK = '^(reduce sum f32|scan sum u32|argsort f32|scatter|compact flags u32|histogram 256 )';

export function expectConformance({ passed, problems }, atLeast) {
  expect(problems.slice(0, 10)).toEqual([]);
  expect(passed).toBeGreaterThanOrEqual(atLeast);
}
