// Formulas as the prover's terms.
import { operatorOf } from './operators.js';
import { and, bool, int, isTerm, not, or, type Term, TRUE, Unsupported } from './terms.js';
import type { Expr } from './tree.js';

export interface Lowering {
  readonly variables: readonly Term[];
  /** Reads a user's own JavaScript. */
  read?(source: string): Term;
  /** Takes what must hold for the term to mean the same as the formula. */
  readonly machine?: { under<T>(guard: Term, job: () => T): T; divisor(term: Term): Term; computes(term: Term): Term };
}

/** Throws Unsupported at an operator that has no lowering. */
export function lower(expr: Expr, context: Lowering): Term {
  const { op, args, name, value } = expr;
  const { variables, read, machine } = context;
  if (isTerm(expr)) return expr;
  if (op === 'int' || op === 'bool') return op === 'int' ? int(value) : bool(Boolean(value));
  const known = op === 'var' ? variables.find((term) => term.name === name) : op === 'source' && read?.(name);
  if (known) return known;
  const operator = operatorOf(expr);
  if (!operator?.lower) throw new Unsupported(`"${operator?.helper ?? (name || op)}", which has no form for Z3`);
  const done: Term[] = [];
  for (const [i, arg] of args.entries()) {
    // JavaScript evaluates only the arguments that it needs.
    const guard =
      op === 'and'
        ? and(...done)
        : op === 'or'
          ? not(or(...done))
          : op === 'ite' && i > 0
            ? i === 1
              ? done[0]
              : not(done[0])
            : TRUE;
    done.push(machine ? machine.under(guard, () => lower(arg, context)) : lower(arg, context));
  }
  if (operator.divides) machine?.divisor(done[1]);
  // JavaScript works from left to right, so each partial sum is a result too.
  for (let count = operator.takes.length; count <= done.length && operator.gives === 'int'; count++)
    machine?.computes(operator.lower(...done.slice(0, count)));
  return operator.lower(...done);
}

export function canLower(expr: Expr, variables: readonly Term[]): boolean {
  try {
    return Boolean(lower(expr, { variables }));
  } catch (error) {
    if (error instanceof Unsupported) return false;
    throw error;
  }
}
