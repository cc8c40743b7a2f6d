// The pattern of the Grundy values of a game on one integer.

import { grouped } from '../common/text.js';
import { firstInputs } from '../domain/enumerate.js';
import { compileFormula, written } from '../expr/helpers.js';
import { findPeriod } from '../fit/periodic.js';
import { composed, UNARY } from '../fit/transforms.js';
import { withinReach } from '../rules/errors.js';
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

const IN_WORDS: Record<string, string> = {
  primeFactors: 'the number of prime factors, with repeats',
  distinctPrimes: 'the number of different prime factors',
  bitLength: 'the number of binary digits',
  popcount: 'the number of ones in binary',
};

function patternOf(name: string, entries: readonly (readonly [number, number])[]): string | null {
  const n = { code: name, cost: 1, provable: true };
  const period = findPeriod(entries);
  const terms = [
    name,
    `${name} % ${period?.cycle.length ?? 2}`,
    ...UNARY.filter(({ test }) => !test).map((composer) => written(composed(composer, n).code, [name])),
  ];
  for (const term of terms) {
    const of = compileFormula(term, [name]);
    if (!entries.every(([input, value]) => of(input) === value)) continue;
    const [, base, prime] = /^exponent_*\((.*), (\d)\)$/.exec(term) ?? [];
    const words = prime ? `the exponent of ${prime} in ${base}` : IN_WORDS[term.split('(')[0]];
    return words ? `${term}: ${words}` : term;
  }
  if (!period || 4 * period.start + 10 * period.cycle.length > entries.length) return null;
  const { start, cycle } = period;
  const since = start > entries[0][0] ? ` from ${name} = ${grouped(start)} on` : '';
  return `period ${cycle.length}${since}: [${cycle.join(', ')}][${name} % ${cycle.length}]`;
}

/** Null unless the game is impartial, in normal play, and on one integer. */
export function grundyPattern(solver: Solver, seconds: number): GrundyPattern | null {
  const domain = domainOf(solver.game);
  const [[name, { type }], other] = Object.entries(domain.input);
  if (other || type !== 'int') return null;
  const entries: [number, number][] = [];
  const collect = (): boolean => {
    for (const args of firstInputs(domain, 1500)) {
      const grundy = solver.grundy(startOf(solver.game.rules, args));
      if (grundy === undefined) return false;
      entries.push([Number(args[0]), grundy]);
    }
    return true;
  };
  if (withinReach(() => solver.meter.narrowed({ maxSeconds: seconds }, collect)) === false || entries.length === 0)
    return null;
  entries.sort(([a], [b]) => a - b);
  return {
    pattern: entries.length >= 30 ? patternOf(name, entries) : null,
    from: entries[0][0],
    values: entries.slice(0, 32).map(([, value]) => value),
    testedTo: entries[entries.length - 1][0],
  };
}
