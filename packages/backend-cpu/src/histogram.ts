import type { HistogramOp } from '@foldscan/core';
import { type CpuBuffer, roomIn, type Task } from './buffer.js';
import { readerOf } from './source.js';

function trueBin(edges: Uint32Array, lastBin: number, guess: number, rank: number): number {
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

export function prepareHistogram(op: HistogramOp<CpuBuffer>): Task {
  const read = readerOf(op);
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
