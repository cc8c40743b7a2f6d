// The pattern of the Grundy values of a game on one integer.
import { grouped } from '../common/text.js';
import { firstInputs } from '../domain/enumerate.js';
import type { Budget } from '../engine/budget.js';
import { compileFormula, toJavaScript } from '../expr/javascript.js';
import { operatorOf } from '../expr/operators.js';
import { E, type Expr, inputOf } from '../expr/tree.js';
import { findPeriod } from '../fit/periodic.js';
import { UNARY } from '../fit/transforms.js';
import { domainOf } from '../rules/game.js';
import { startOf } from '../rules/referee.js';
import type { Solver } from '../solve/solver.js';

export interface GrundyPattern {
  /** In words, or null if none was found. It is tested, not proved. */
  readonly pattern: string | null;
  /** The first input, and the values from there on. */
  readonly from: number;
  readonly values: readonly number[];
  /** The largest input that the pattern was tested on. */
  readonly testedTo: number;
}

/** How many values are worked out, needed for a pattern, and shown. */
const VALUES = { most: 1500, least: 30, shown: 32 };

function patternOf(name: string, entries: readonly (readonly [number, number])[]): string | null {
  const n = inputOf(name);
  const period = findPeriod(entries);
  const text = (expr: Expr): string => toJavaScript(expr, [name]);
  for (const formula of [n, E.rem(n, period?.cycle.length ?? 2), ...UNARY.map((transform) => transform.on(n))]) {
    const of = compileFormula(formula, [name]);
    if (!entries.every(([input, value]) => of(input) === value)) continue;
    const words = operatorOf(formula)?.inWords?.(...formula.args.map(text));
    return words ? `${text(formula)}: ${words}` : text(formula);
  }
  if (!period || 4 * period.start + 10 * period.cycle.length > entries.length) return null;
  const { start, cycle } = period;
  const since = start > entries[0][0] ? ` from ${name} = ${grouped(start)} on` : '';
  return `period ${cycle.length}${since}: [${cycle.join(', ')}][${name} % ${cycle.length}]`;
}

/** Null unless the game is impartial, in normal play, and on one integer. */
export function grundyPattern(solver: Solver, budget: Budget): GrundyPattern | null {
  const domain = domainOf(solver.game);
  const [[name, { type }], other] = Object.entries(domain.input);
  if (other || type !== 'int') return null;
  const entries: [number, number][] = [];
  const collect = (): boolean => {
    for (const args of firstInputs(domain, VALUES.most)) {
      const grundy = solver.grundy(startOf(solver.game.rules, args));
      if (grundy === undefined) return false;
      entries.push([Number(args[0]), grundy]);
    }
    return true;
  };
  if (solver.meter.within(budget, collect) === false || entries.length === 0) return null;
  entries.sort(([a], [b]) => a - b);
  return {
    pattern: entries.length >= VALUES.least ? patternOf(name, entries) : null,
    from: entries[0][0],
    values: entries.slice(0, VALUES.shown).map(([, value]) => value),
    testedTo: entries[entries.length - 1][0],
  };
}
