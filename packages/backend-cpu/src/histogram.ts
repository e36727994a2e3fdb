import type { HistogramOp } from '@foldscan/core';
import { type CpuBuffer, roomIn, type Scratch, type Task } from './buffer.js';
import { eachBlockOfDoubles } from './doubles.js';
import { type Reader, readerOf } from './source.js';

/** For doubles, `rank` is the double itself. */
function trueBin(edges: Uint32Array | Float64Array, lastBin: number, guess: number, rank: number): number {
  if (edges[guess] <= rank && (guess === lastBin || rank < edges[guess + 1])) return guess;
  let low = 0;
  let high = lastBin;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (edges[middle] <= rank) low = middle;
    else high = middle - 1;
  }
  return low;
}

function addDoubles(count: number, x: Float64Array, weights: Int32Array, edges: Float64Array, bins: Int32Array): void {
  const lastBin = bins.length - 1;
  const [low, high, scale, lowRest, highRest] = [edges[0], ...edges.subarray(bins.length)];
  for (let i = 0; i < count; i++) {
    const value = x[i];
    const isInside = (lowRest > 0 ? value > low : value >= low) && (highRest < 0 ? value < high : value <= high);
    // The guess is NaN where the edges are all one number.
    if (isInside) bins[trueBin(edges, lastBin, Math.min((value - low) * scale, lastBin) | 0, value)] += weights[i];
  }
}

function prepareOfDoubles(op: HistogramOp<CpuBuffer>, read: Reader): Task {
  const [output] = op.outputs;
  const edges = new Float64Array(op.inputs[op.edges as number].words.buffer);
  return (length, params) => {
    const bins = roomIn(output, output.capacity).fill(0);
    read(length, params, ([weights, lows, highs], _, count) =>
      eachBlockOfDoubles(count, lows, highs, (n, x, start) => addDoubles(n, x, weights.subarray(start), edges, bins)),
    );
  };
}

/** Only `verify` runs this, so it makes no guess. */
function prepareFinding(op: HistogramOp<CpuBuffer>, read: Reader): Task {
  const [output] = op.outputs;
  const edges = new Uint32Array(op.inputs[op.edges as number].words.buffer);
  return (length, params) => {
    const bins = roomIn(output, output.capacity).fill(0);
    read(length, params, ([weights, , ranks], _, count) => {
      for (let i = 0; i < count; i++) {
        const rank = ranks[i] >>> 0;
        if (rank >= edges[0] && rank <= edges[bins.length])
          bins[trueBin(edges, edges[bins.length + 1], 0, rank)] += weights[i];
      }
    });
  };
}

export function prepareHistogram(op: HistogramOp<CpuBuffer>, _: Scratch, read = readerOf(op)): Task {
  if (op.isOfDoubles) return prepareOfDoubles(op, read);
  if (op.findsBins) return prepareFinding(op, read);
  const [output] = op.outputs;
  const edges = op.edges === undefined ? undefined : new Uint32Array(op.inputs[op.edges].words.buffer);
  return (length, params) => {
    const bins = roomIn(output, output.capacity).fill(0);
    read(length, params, ([weights, guesses, ranks], _, count) => {
      for (let i = 0; i < count; i++) {
        if (weights[i] !== 0)
          bins[edges ? trueBin(edges, edges[bins.length + 1], guesses[i], ranks[i] >>> 0) : guesses[i]] += weights[i];
      }
    });
  };
}
