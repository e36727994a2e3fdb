/** What the algorithms for rows of one size share. The last row may be short, where only the device knows the length. */
import type { Builder } from '../../program/builder.js';
import { bounded, type Column, type Domain, fixedDomain, type Index, lengthOf } from '../../program/column.js';
import { readsIn } from '../../program/node.js';
import type { Tuple } from '../plain.js';

/** A number that a shader reads from a buffer. Steps that differ only in such numbers share one shader. */
export const inCell = (number: number): Index => lengthOf(fixedDomain(number));

/** How many rows are full, and the elements of any other. The host can follow this, which it could not with `mod`. */
export function splitIntoRows(domain: Domain, size: Index): [full: Index, rest: Index] {
  const full = lengthOf(domain).div(size);
  return [full, lengthOf(domain).sub(full.mul(size))];
}

/** Has an index for each chunk, when every row is cut into chunks by itself. */
export function chunksOf(builder: Builder, domain: Domain, size: number, chunk: number): Domain {
  const inRow = Math.ceil(size / chunk);
  const [full, rest] = splitIntoRows(domain, inCell(size));
  const count = full.mul(inCell(inRow)).add(rest.add(inCell(chunk)).sub(1).div(inCell(chunk)));
  const mostFor = (most: number): number => Math.floor(most / size) * inRow + Math.ceil((most % size) / chunk);
  return bounded(builder.derive(count), [domain], mostFor);
}

/** Whether the backend can cut this work into tiles. It must be able to bind each buffer whole. */
export function fitsTiles({ takes: { tiles } }: Builder, domain: Domain, elements: Tuple): boolean {
  const read = readsIn(elements).map(({ source }) => source as Column);
  return tiles !== undefined && [domain, ...read].every(({ capacity }) => capacity <= tiles.longest);
}
