// One step of a proof: Z3 confirms it, or it stays unproved.
import type { Point } from '../../expr/javascript.js';
import { and, not, type Term, Unsupported } from '../../expr/terms.js';
import type { Requirement } from '../reader/machine.js';
import { type Queries, type Reply, SIDE_QUESTION } from '../z3/queries.js';

/** A step of the proof that Z3 did not confirm. */
export class UnprovedStep extends Error {
  constructor(
    message: string,
    /** Where Z3 says that the step fails, if it is one that a true formula would pass: at a position or at an input. */
    readonly at?: { readonly position?: Point; readonly input?: Point },
  ) {
    super(message);
  }
}

export function demand(reply: Reply, step: string, place?: 'position' | 'input'): void {
  if (reply.is === 'sat')
    throw new UnprovedStep(
      `the attempt at an induction got stuck on the step "${step.replace(/\.$/, '')}"`,
      place && { [place]: reply.model },
    );
  if (reply.is !== 'unsat')
    throw new UnprovedStep(`Z3 could not settle the step "${step.replace(/\.$/, '')}" with the effort allowed`);
}

/** Proves the statement, by showing that no values satisfy all of `counterexample`. */
export async function showStep(
  z3: Queries,
  statement: string,
  counterexample: Term[],
  shown: readonly Term[] = [],
  place?: 'position' | 'input',
): Promise<void> {
  demand(await z3.ask({ counterexample }, shown, statement), statement, place);
}

/** Proves what the translation takes for granted, or throws Unsupported. */
export async function meet(z3: Queries, requirements: readonly Requirement[], given: Term): Promise<void> {
  for (const construct of new Set(requirements.map((requirement) => requirement.construct))) {
    const all = and(...requirements.filter((one) => one.construct === construct).map(({ holds }) => holds));
    const reply = await z3.ask(
      { counterexample: [given, not(all)] },
      [],
      `The code never meets ${construct}.`,
      SIDE_QUESTION,
    );
    if (reply.is !== 'unsat') throw new Unsupported(construct);
  }
}
