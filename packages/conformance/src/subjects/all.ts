import type { Subject } from '../subject.js';
import { expressionSubjects } from './expressions.js';
import { foldingSubjects } from './fold.js';
import { histogramSubjects } from './histogram.js';
import { kernelSubjects } from './kernels.js';
import { operatorSubjects } from './operators.js';
import { segmentSubjects } from './segments.js';
import { selectingSubjects } from './select.js';
import { sortingSubjects } from './sort.js';

export function allSubjects(seed: number): Subject[] {
  return [
    ...foldingSubjects(),
    ...sortingSubjects(),
    ...operatorSubjects(),
    ...kernelSubjects(),
    ...selectingSubjects(),
    ...histogramSubjects(),
    ...segmentSubjects(),
    ...expressionSubjects(seed),
  ];
}
