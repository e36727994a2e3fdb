/** What is timed. Each is one of the conformance suite's subjects, so each timed result is checked by its oracle. */
import { firstDifference } from '../packages/conformance/src/compare.js';
import type { Distribution } from '../packages/conformance/src/data.js';
import type { Subject } from '../packages/conformance/src/subject.js';
import { allSubjects } from '../packages/conformance/src/subjects/all.js';

export interface Work {
  readonly subject: Subject;
  readonly distribution: Distribution;
}

/** The ceiling for anything that reads and writes each element once. A plan copies an input that it returns. */
const COPY: Subject = {
  name: 'copy',
  type: 'u32',
  call: (_, x) => x,
  check: ([x], { result }) => firstDifference('result', x, result),
};

/** `name` is a subject with its type, and perhaps a distribution: `'argsort f32'` or `'sort u32, all equal'`. */
export function workNamed(name: string): Work {
  const [wanted, distribution = 'random'] = name.split(', ');
  const subject = [COPY, ...allSubjects(1)].find((each) => `${each.name} ${each.type}` === wanted);
  if (!subject) throw new Error(`There is no subject '${wanted}'.`);
  return { subject, distribution: distribution as Distribution };
}

export const RESIDENT_WORKS = [
  'copy u32',
  'reduce sum u32',
  'argmax f32',
  'scan sum u32',
  'scan sum f32',
  'sort u32',
  'argsort u32',
  'argsort f32',
  'sortByKey u32',
  'argsort u32, all equal',
  'reduce fused abs f32',
  'compact positive i32',
  'histogram 256 u32',
  'histogram 256 u32, all equal',
];

export const ARRAY_WORKS = ['reduce sum u32', 'scan sum u32', 'sort u32', 'argsort u32', 'sortByKey u32'];
