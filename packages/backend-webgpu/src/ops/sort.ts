/**
 * A least-significant-digit radix sort with 8-bit digits. Each pass counts the digits of each tile, turns the counts
 * into offsets, and moves the keys. No workgroup waits for another. A long sort skips the digits that all keys share.
 */
import { planSortPasses, type SortOp } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import { cellBinding, type Resources, reading, type Shader, writing } from '../shader.js';
import { countCode, offsetsCode } from '../sort/count.js';
import { IN_ORDER, IS_LAST, IS_WANTED, type Tiling } from '../sort/prelude.js';
import { RESET_COUNTERS, reorderCode } from '../sort/reorder.js';
import { singleTileCode } from '../sort/single-tile.js';
import { DIGITS, type Tuning } from '../tuning.js';
import { inputSnippet } from '../wgsl/input.js';

/** The fewest keys for each thread. A shader with so few compiles and runs much sooner than a full tile's. */
const FEW_ITEMS = 4;

/** A length that no input passes. */
const NEVER = 2 ** 32 - 1;

function singleTileShader(op: SortOp<GpuBuffer>, tuning: Tuning): Shader {
  const { workgroup, items } = tuning.sort;
  const sort = { workgroup, items: (op.ceiling ?? op).capacity <= workgroup * FEW_ITEMS ? FEW_ITEMS : items };
  const [keys, values] = op.inputs;
  const [sortedKeys, sortedValues] = op.outputs;
  const bindings = [
    reading('keysIn', keys),
    values && reading('valuesIn', values),
    sortedKeys && writing('keysOut', sortedKeys),
    sortedValues && writing('valuesOut', sortedValues),
  ].filter((binding) => binding !== undefined);
  return {
    name: 'single tile',
    code: singleTileCode(op, { ...tuning, sort }),
    bindings,
    constants: { bits: op.bits },
    grid: { tileLength: workgroup * items },
  };
}

export function sortShaders(op: SortOp<GpuBuffer>, resources: Resources): Shader[] {
  const { workgroup, items } = resources.tuning.sort;
  const fitsTile = (op.ceiling ?? op).capacity <= workgroup * items;
  return fitsTile ? [singleTileShader(op, resources.tuning)] : radixShaders(op, resources, IN_ORDER);
}

export function radixShaders(op: SortOp<GpuBuffer>, { tuning, scratch }: Resources, tiling: Tiling): Shader[] {
  const { sizedBy } = tiling;
  const tile = tuning.sort.workgroup * tuning.sort.items;
  const [tiles, mostTiles] = [sizedBy ?? op, op.ceiling ?? op].map(({ capacity }) => Math.ceil(capacity / tile));
  const spans = Math.min(tiles, tuning.maxSortSpans);
  const [inSpan, upTo, starts] = [tiles, spans, spans].map((rows) => scratch.take(DIGITS * rows));
  const [differing, schedule] = [spans, 1].map((words) => scratch.take(words));
  const hasFewTiles = !sizedBy && mostTiles <= Math.min(tuning.fewSortTiles, tuning.maxSortSpans);
  const code = {
    count: tiling.code + countCode(op, tuning),
    offsets: offsetsCode(tuning),
    reorder: tiling.code + reorderCode(op, tuning, hasFewTiles, tiling),
  };
  const common = [cellBinding('schedule', schedule), ...tiling.bindings];
  // A lone tile needs no tables.
  const idleBelow = tile + 1;
  const passes = planSortPasses(op, 8, scratch);
  const skipsPast = hasFewTiles ? NEVER : tile;

  return passes.flatMap(({ constants: [, , isFirst, isLast], keys, values }, pass) => {
    const constants = { mask: 2 ** op.bits - 1, task: pass + IS_WANTED + IS_LAST * isLast, slot: 4 * pass, skipsPast };
    const keysIn = inputSnippet('keysIn', keys.from, true);
    const count: Shader = {
      name: 'count',
      code: keysIn.code + code.count,
      bindings: [
        ...keysIn.bindings,
        writing('inSpan', inSpan),
        writing('upTo', upTo),
        writing('differing', differing),
        ...common,
      ],
      // The first count is what the schedule comes from.
      constants: isFirst ? { ...constants, skipsPast: NEVER } : constants,
      sizedBy,
      grid: { tileLength: tile, endTile: tuning.maxSortSpans, idleBelow },
    };
    const offsets: Shader = {
      name: 'offsets',
      code: code.offsets,
      bindings: [
        reading('upTo', upTo),
        writing('starts', starts),
        reading('differing', differing),
        writing('schedule', schedule),
      ],
      constants: { passes: passes.length },
      sizedBy,
      grid: { tileLength: 1, minLength: DIGITS + isFirst, endTile: DIGITS + isFirst, idleBelow },
    };
    const reorder: Shader = {
      name: 'reorder',
      code: code.reorder,
      bindings: [
        reading('keysIn', keys.from),
        // Where the last pass writes no keys, a buffer that it does not use stands in for them.
        writing('keysOut', keys.to ?? differing),
        ...(values ? [reading('valuesIn', values.from), writing('valuesOut', values.to)] : []),
        reading('inSpan', inSpan),
        hasFewTiles ? reading('upTo', upTo) : reading('starts', starts),
        ...common,
      ],
      constants,
      sizedBy,
      grid: { tileLength: tile },
      betweenTiles: RESET_COUNTERS,
    };
    return hasFewTiles ? [count, reorder] : [count, offsets, reorder];
  });
}
