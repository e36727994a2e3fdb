/** `groupBy`. A subject's type is that of its keys, or if its name says "of" that of its values. */
import type { DataType } from '@foldscan/core';
import { DISTRIBUTIONS_64, type Element, type Elements } from '../64-bit/data.js';
import { exactly, type Untyped } from '../64-bit/subject.js';
import { DISTRIBUTIONS } from '../data.js';
import type { AnySubject } from '../product.js';
import { pick, type Random } from '../random.js';
import { ALL_TYPES, filledAs, hardToSum, ordinaryFloats, someGroupNumbers, someKeys } from './data.js';
import { bitmap, chosenRows, FLAGS, type Mask, NO_MASK, PREDICATE } from './masks.js';
import { AGGREGATES, groupsByKeys, numberedGroups } from './oracle.js';

interface Aggregate {
  readonly op: keyof typeof AGGREGATES;
  readonly q?: readonly number[];
  /** Whether it takes the grouping's `ownMask`. */
  readonly isMasked?: boolean;
}

interface Grouping {
  /** The values, and then the keys. Several keys are given as a list. */
  columns(type: DataType, x: Elements, random: Random): Elements[];
  /** By default, the subject's type. */
  readonly valueType?: DataType;
  readonly aggregates: Record<string, Aggregate>;
  readonly mask?: Mask;
  readonly ownMask?: Mask;
  readonly groups?: number;
}

function family(name: string, types: readonly DataType[], grouping: Grouping): AnySubject[] {
  const { columns, valueType, mask = NO_MASK, ownMask = NO_MASK, groups } = grouping;
  const aggregates = Object.entries(grouping.aggregates);
  return types.map((type) =>
    exactly(`groupBy ${name}`, type, {
      maxLength: 2 ** 20,
      isCostly: groups !== undefined && groups > 1000,
      inputs: (x, random) => [
        mask.input(x.length, random),
        ownMask.input(x.length, random),
        ...columns(type, x, random),
      ],
      call(api: Untyped, chosen, ownChosen, values, ...keys) {
        const given = aggregates.map(([key, { op, q, isMasked }]) => [
          key,
          {
            op,
            ...(op !== 'count' && { of: values }),
            ...(isMasked && { mask: ownMask.option(ownChosen) }),
            ...(q && { q }),
          },
        ]);
        const options = { mask: mask.option(chosen), groups };
        return api.groupBy(keys.length > 1 ? keys : keys[0], Object.fromEntries(given), options);
      },
      expected(chosen, ownChosen, values, ...keys) {
        const kept = chosenRows(mask, chosen, keys[0]);
        const found = groups ? numberedGroups(keys[0], kept, groups) : groupsByKeys(keys, kept);
        const resultOf = ({ op, q = [], isMasked }: Aggregate): Element[] => {
          const meaning = (rows: number[]): Element | Element[] => AGGREGATES[op](values, rows, valueType ?? type, q);
          const isChosen = (i: number): boolean =>
            !isMasked || ownMask.chooses(ownChosen, op === 'count' ? keys[0] : values, i);
          const ofNone = meaning([]);
          return found.rows.flatMap((rows) => (rows.length > 0 ? meaning(rows.filter(isChosen)) : ofNone));
        };
        return Object.fromEntries([
          ...found.keys.map((each, k) => [keys.length > 1 ? `keys.${k}` : 'keys', each]),
          ...aggregates.map(([key, aggregate]) => [`values.${key}`, resultOf(aggregate)]),
        ]);
      },
    }),
  );
}

const COUNT_AND_SUM = { rows: { op: 'count' }, total: { op: 'sum' } } as const;

const SUM_AND_PLACE = { total: { op: 'sum' }, argmin: { op: 'argmin' } } as const;

const EVERY_AGGREGATE: Grouping['aggregates'] = {
  rows: { op: 'count' },
  chosen: { op: 'count', isMasked: true },
  total: { op: 'sum' },
  mean: { op: 'mean', isMasked: true },
  variance: { op: 'variance', isMasked: true },
  quantiles: { op: 'quantile', q: [0.9, 0.5], isMasked: true },
  min: { op: 'min', isMasked: true },
  max: { op: 'max' },
  argmin: { op: 'argmin' },
  argmax: { op: 'argmax', isMasked: true },
};

const inGroups = (groups: number): Pick<Grouping, 'groups' | 'columns'> => ({
  groups,
  columns: (type, x, random) => [
    hardToSum(type, x, random),
    someGroupNumbers('i32', someKeys(x.length, random), groups, random),
  ],
});

/** The first key has few values, so that the later ones decide the order too. */
function threeKeys(_: DataType, x: Elements, random: Random): Elements[] {
  const { length } = x;
  const first = DISTRIBUTIONS[pick(random, ['awkward floats', 'all equal'] as const)]('f32', length, random);
  const last = DISTRIBUTIONS_64[pick(random, ['few values', 'all equal'] as const)]('i64', length, random);
  return [ordinaryFloats(length, random), first, x, last];
}

export function groupSubjects(): AnySubject[] {
  return [
    ...family('one key', ALL_TYPES, {
      columns: (_, x, random) => [ordinaryFloats(x.length, random), x],
      valueType: 'f32',
      aggregates: COUNT_AND_SUM,
    }),
    ...family('three keys by predicates', ['i32', 'f64'], {
      columns: threeKeys,
      valueType: 'f32',
      aggregates: { rows: { op: 'count', isMasked: true }, greatest: { op: 'max', isMasked: true } },
      mask: PREDICATE,
      ownMask: PREDICATE,
    }),
    ...family('every aggregate, masked, of', ALL_TYPES, {
      columns: (type, x, random) => [hardToSum(type, x, random), someKeys(x.length, random)],
      aggregates: EVERY_AGGREGATE,
      mask: FLAGS,
      ownMask: bitmap(37),
    }),
    ...family('24 groups by bitmap', ALL_TYPES, {
      columns: (type, x, random) => [filledAs('i32', x.length, random), someGroupNumbers(type, x, 24, random)],
      valueType: 'i32',
      aggregates: COUNT_AND_SUM,
      mask: bitmap(3),
      groups: 24,
    }),
    // So few that quantiles are selected.
    ...family('2 groups, every aggregate of', ALL_TYPES, {
      ...inGroups(2),
      aggregates: EVERY_AGGREGATE,
      ownMask: FLAGS,
    }),
    // The most that WebGL2 leaves unsorted, and one more.
    ...[256, 257].flatMap((groups) =>
      family(`${groups} groups of`, ['f32'], { ...inGroups(groups), aggregates: SUM_AND_PLACE }),
    ),
    ...[62, 63].flatMap((groups) =>
      family(`${groups} groups of`, ['f64'], { ...inGroups(groups), aggregates: COUNT_AND_SUM }),
    ),
    // More than a workgroup's memory holds.
    ...family('5000 groups of', ['f32', 'f64'], { ...inGroups(5000), aggregates: COUNT_AND_SUM }),
  ];
}
