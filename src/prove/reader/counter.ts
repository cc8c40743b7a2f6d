// What makes a `for` loop a counted loop, whose body can be run once for all values of its counter.
import {
  add,
  and,
  eq,
  implies,
  int,
  le,
  mentions,
  rem,
  sub,
  substitute,
  type Term,
  Unsupported,
} from '../../expr/terms.js';
import type { Machine } from './machine.js';
import type { Counter } from './values.js';

/** Whether the term grows without bound as the counter runs. */
export function outgrows(term: Term, { variable, step }: Pick<Counter, 'variable' | 'step'>): boolean {
  const parts =
    term.op === 'linear' ? term.args.map((arg, i) => [term.factors[i], arg] as const) : [[1, term] as const];
  const moving = parts.filter(([, part]) => mentions(part, variable));
  const isSquare = (part: Term): boolean => part.op === 'mul' && part.args.every(({ smt }) => smt === variable.smt);
  return (
    moving.length > 0 &&
    moving.every(([factor, part]) => (part.smt === variable.smt ? factor * step > 0 : isSquare(part) && factor > 0))
  );
}

function mustFail(test: Term, counter: Counter): boolean {
  if (test.op === 'and') return test.args.some((part) => mustFail(part, counter));
  if (test.op === 'or') return test.args.every((part) => mustFail(part, counter));
  if (test.op === 'not' && test.args[0].op === 'le')
    return outgrows(sub(test.args[0].args[1], test.args[0].args[0]), counter);
  return test.op === 'le' ? outgrows(sub(test.args[0], test.args[1]), counter) : test.smt === 'false';
}

/** The values that the counter takes if the loop never stops. */
export function strideOf({ variable, first, step }: Omit<Counter, 'test'>): Term {
  const distance = step > 0 ? sub(variable, first) : sub(first, variable);
  const aligned = Math.abs(step) === 1 ? [] : [eq(rem(distance, int(Math.abs(step))), int(0))];
  return and(step > 0 ? le(first, variable) : le(variable, first), ...aligned);
}

/**
 * The condition under which the body runs. A loop stops at the first value that fails its test, so the test alone
 * describes it only if no later value passes again; that is left to the proof.
 */
export function guardOf(machine: Machine, counter: Counter): Term {
  const { variable, step, test } = counter;
  if (!mustFail(test, counter)) throw new Unsupported('a loop without a plain bound on its counter');
  const next = substitute(test, [variable], [add(variable, int(step))]);
  machine.require(implies(and(strideOf(counter), next), test), 'a loop whose test can fail and later hold again');
  return and(strideOf(counter), test);
}
