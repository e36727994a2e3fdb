/** A step in WGSL with workgroup memory and barriers, and a portable kernel that runs in its place elsewhere. */
import { kernel, loop, u32 } from 'foldscan';
import { wgsl } from 'foldscan/webgpu';

/** The sum of each element and the ones before it in its block of 64, plus an offset. */
const portable = kernel(
  { name: 'block sums', inputs: { x: 'u32' }, outputs: { sums: 'u32' }, params: { offset: 'u32' } },
  (i, { x }, { offset }) => ({
    sums: loop(i.and(0xffffffc0), i.add(1), u32(0), (j, sum) => sum.add(x.at(j))).add(offset),
  }),
);

export const blockSums = wgsl(portable.spec, {
  workgroupSize: 64,
  fallback: portable,
  code: /* wgsl */ `
var<workgroup> block: array<u32, 64>;

fn run(group: u32, local: u32) {
  let i = 64u * group + local;
  var sum = 0u;
  if (i < x_length) { sum = x[i]; }
  for (var distance = 1u; distance < 64u; distance *= 2u) {
    block[local] = sum;
    workgroupBarrier();
    if (local >= distance) { sum += block[local - distance]; }
    workgroupBarrier();
  }
  if (i < sums_length) { sums[i] = sum + params.offset; }
}`,
});
