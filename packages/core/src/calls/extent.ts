import { BufferRef, ScalarRef } from '../buffer.js';
import { invalid, mustBe } from '../errors.js';
import { integerOf, Value } from '../expressions/value.js';
import type { Domain } from '../graph/lower.js';
import { apply, checked } from '../graph/node.js';
import { emitKernel, sweepOf } from '../plan/emit.js';
import { isOfParams } from '../plan/lengths.js';
import type { LengthCheck, Recording } from '../plan/recording.js';
import { Cell } from '../store.js';
import { checkInteger } from '../validate.js';

/** The domain for a length that the caller gives: a number, or with a capacity a param or a scalar buffer. */
export function domainFor(
  recording: Recording,
  label: string,
  name: string,
  length: unknown,
  capacity: unknown,
): Domain {
  const given = capacity === undefined ? undefined : checkInteger('capacity', capacity);
  if (!(length instanceof Value || length instanceof BufferRef)) {
    return recording.domainOfLength(label, checkInteger(name, length, 0, given));
  }
  if (length instanceof BufferRef && length.capacity !== 1)
    throw mustBe(name, 'a number, a param or a buffer of one element', length);
  const bound = length instanceof ScalarRef ? length.bound : undefined;
  const most = given ?? bound;
  if (most === undefined)
    throw invalid(`${label}: ${name} is not known until the plan runs, so give a capacity beside it.`);
  if (length instanceof BufferRef && length.store instanceof Cell && bound !== undefined && bound <= most) {
    return { capacity: most, length: length.store };
  }

  const value = length instanceof Value ? length : length.at(0);
  const wanted = value.type === 'i32' ? apply('smax', value.node, 0) : integerOf(name, value);
  const limit = recording.datum(most);
  const message = `was given % for ${name}, but its capacity is ${most}. Build the plan with a larger one`;
  const check: LengthCheck = (known) => {
    if ((known(wanted) ?? 0) > most) throw invalid(`${label} ${message.replace('%', String(known(wanted)))}.`);
  };
  const within = apply('umin', wanted, limit);
  if (!isOfParams(wanted)) {
    const watched = checked(within, {
      isAlwaysOn: true,
      code: 'limit',
      message,
      isBad: apply('ult', limit, wanted),
      detail: wanted,
    });
    emitKernel(recording, sweepOf(label, recording.single), [], [watched]);
  }
  return { capacity: most, length: recording.deriveLength(label, within, check) };
}
