/** Adds nodes to a program. Calls use it as they are recorded, and again as they are expanded. */
import type { Abilities } from '../contract/backend.js';
import { MAX_LENGTH } from '../contract/limits.js';
import type { DataType } from '../contract/types.js';
import type { Expression } from '../graph/expression.js';
import { checkLimit } from '../support/validate.js';
import { literal } from '../trace/typed.js';
import { type AnyValue, asValue, Value } from '../trace/value.js';
import { bounded, Column, type Domain, fixedDomain, type Index, lengthOf, newLength, SINGLE } from './column.js';
import type { LengthCheck, Node } from './node.js';

export type Element = AnyValue | Expression;

type Parts = Partial<Pick<Node, 'inputs' | 'outputs' | 'monoid' | 'options'>> & { elements?: readonly Element[] };

const unwrap = (element: Element): Expression => (element instanceof Value ? element.expression : element);

/** A number that shaders get as data, so that another number compiles nothing. */
export const datum = (number: number): Index => asValue(literal('u32', number, 'datum'));

/** A new column for each element, of its type. */
export function columnsFor(elements: readonly Element[], domain: Domain): Column[] {
  return elements.map((element) => new Column(unwrap(element).type as DataType, domain));
}

export class Builder {
  readonly nodes: Node[] = [];
  /** Whether indices are checked, and results compared with the CPU's. */
  readonly isVerified: boolean;
  /** What the backend takes whole. A recording is for any backend, and so has nothing here. */
  readonly takes: Abilities;
  /** For a backend that has better ways with segments: those algorithms, if they were loaded. */
  whole: object | undefined;
  /** The call that the next nodes belong to. */
  label = '';

  constructor(isVerified: boolean, takes: Abilities = {}) {
    this.isVerified = isVerified;
    this.takes = takes;
  }

  add(kind: string, { capacity, length }: Domain, parts: Parts): void {
    const { elements = [], inputs = [], outputs = [], monoid, options = {} } = parts;
    const { label } = this;
    this.nodes.push({
      kind,
      label,
      domain: { capacity, length },
      elements: elements.map(unwrap),
      inputs,
      outputs,
      monoid,
      options,
    });
  }

  /** Computes a column for each element. */
  map(domain: Domain, elements: readonly Element[]): Column[] {
    const outputs = columnsFor(elements, domain);
    this.add('map', domain, { elements, outputs });
    return outputs;
  }

  fill(domain: Domain, element: Element): Column {
    return this.map(domain, [element])[0];
  }

  /** The elements of `from` at the indices in `order`. */
  permute(from: Column, order: Column): Column {
    return this.fill(order, from.at(order.element() as Index));
  }

  /** A length that is computed from other lengths and from params. */
  derive(length: Index, operands: readonly Index[] = [], check?: LengthCheck): Column {
    const output = newLength();
    output.definition = length.expression;
    this.add('length', SINGLE, { elements: [length, ...operands], outputs: [output], options: { check } });
    return output;
  }

  /** The domain with `factor` indices for each of another's. */
  scaled(domain: Domain, factor: number): Domain {
    if (factor === 1) return domain;
    checkLimit(`The capacity of the result of ${this.label}`, domain.capacity * factor, MAX_LENGTH);
    if (domain.length.fixed !== undefined) return fixedDomain(domain.length.fixed * factor);
    return bounded(this.derive(lengthOf(domain).mul(factor)), [domain], (most) => most * factor);
  }
}
