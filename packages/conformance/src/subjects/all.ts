import type { Subject } from '../subject.js';
import { foldingSubjects } from './fold.js';
import { sortingSubjects } from './sort.js';

export function allSubjects(): Subject[] {
  return [...foldingSubjects(), ...sortingSubjects()];
}
