/** The options that each call knows. Any other key is refused. */
import { checkKeys } from '../validate.js';

type Given<K extends string> = { [P in K]?: unknown };

function keys<K extends string>(call: string, ...known: K[]): (options: unknown) => Given<K> {
  return (options) => checkKeys(`The options of ${call}()`, options, known);
}

export const OPTIONS = {
  reduce: keys('reduce', 'op', 'map', 'mask', 'segments'),
  scan: keys('scan', 'op', 'map', 'exclusive', 'segments'),
  sort: (call: string, options: unknown) => keys(call, 'descending', 'bits', 'segments')(options),
  topK: keys('topK', 'smallest', 'mask', 'capacity'),
  gather: keys('gather', 'stride'),
  scatter: keys('scatter', 'length', 'capacity'),
  histogram: keys('histogram', 'bins', 'range', 'weights', 'mask'),
  reduceByKey: keys('reduceByKey', 'op'),
  searchSorted: keys('searchSorted', 'side'),
  dispatch: keys('dispatch', 'length', 'capacity', 'params', 'outputs'),
};
