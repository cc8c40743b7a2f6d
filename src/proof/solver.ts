// Questions to Z3, as SMT-LIB scripts that stand on their own.
import type { Point } from './javascript.js';
import { type Definition, subterms, type Term } from './terms.js';

/** Runs a script and gives its output. It must settle within about `seconds`, with "unknown" if need be. */
export interface Z3 {
  run(script: string, seconds: number): Promise<string>;
}

/** A statement whose negation is `counterexample`. */
export interface Query {
  readonly counterexample: readonly Term[];
  /** Further assertions, each for all values of its bound variables. */
  readonly quantified?: readonly { readonly bound: readonly Term[]; readonly body: Term }[];
}

export type Reply = { readonly is: 'unsat' | 'unknown' } | { readonly is: 'sat'; readonly model: Point };

/**
 * Z3 does not find these facts about remainders by an unknown for itself:
 * - if m divides d, then a mod d and a are equal modulo m;
 * - if a and b are at most d > 0 apart, then a mod d and b mod d are as far apart, give or take d.
 */
function remainderFacts(terms: readonly Term[]): string[] {
  const remainders = terms.filter(({ op }) => op === 'rem');
  const byUnknown = remainders.filter(({ args }) => args[1].op !== 'int').slice(0, 24);
  const moduli = new Set(
    remainders.flatMap(({ args: [, m] }) => (m.op === 'int' && m.value > 1 && m.value <= 64 ? m.value : [])),
  );
  return byUnknown.flatMap(({ args: [{ smt: a }, { smt: d }] }, i) => [
    ...[...moduli].map(
      (m) => `(=> (and (not (= ${d} 0)) (= (mod ${d} ${m}) 0)) (= (mod (mod ${a} ${d}) ${m}) (mod ${a} ${m})))`,
    ),
    ...byUnknown
      .slice(0, i)
      .filter(({ args }) => args[1].smt === d)
      .map(({ args: [{ smt: b }] }) => {
        const gap = `(- (mod ${a} ${d}) (mod ${b} ${d}) (- ${a} ${b}))`;
        return `(=> (and (< 0 ${d}) (<= (- ${d}) (- ${a} ${b}) ${d})) (or (= ${gap} 0) (= ${gap} ${d}) (= ${gap} (- ${d}))))`;
      }),
  ]);
}

export interface Obligation {
  readonly statement: string;
  readonly script: string;
}

/** Asks Z3, within a deadline, and keeps the scripts on which a proof rests. */
export class Prover {
  readonly obligations: Obligation[] = [];
  definitions: readonly Definition[] = [];

  constructor(
    private readonly z3: Z3,
    readonly deadline: number,
  ) {}

  private script({ counterexample, quantified = [] }: Query, shown: readonly Term[]): string {
    const seen = new Set<string>();
    const terms = counterexample.flatMap((term) => [...subterms(term, seen)]);
    const inner = quantified.flatMap(({ bound, body }) =>
      [...subterms(body)].filter((term) => !bound.some(({ smt }) => smt === term.smt)),
    );
    const all = [...shown, ...terms, ...inner];
    const sorted = (variables: readonly Term[]): string => variables.map(({ smt }) => `(${smt} Int)`).join(' ');
    const facts = remainderFacts(terms);
    const variables = new Set(all.filter(({ op }) => op === 'var').map(({ smt }) => smt));
    return [
      '(set-logic ALL)',
      ...[...variables].map((name) => `(declare-const ${name} Int)`),
      ...this.definitions
        .filter(({ name }) => all.some((term) => term.op === 'call' && term.name === name))
        .map(({ name, parameters, body }) => `(define-fun ${name} (${sorted(parameters)}) Bool ${body.smt})`),
      ...facts.map((fact) => `(assert ${fact}) ; true of all integers`),
      ...counterexample.map(({ smt }) => `(assert ${smt})`),
      ...quantified.map(
        ({ bound, body }) => `(assert ${bound.length > 0 ? `(forall (${sorted(bound)}) ${body.smt})` : body.smt})`,
      ),
      '(check-sat)',
    ].join('\n');
  }

  /** On "sat", the model holds the values of `shown`. With a `statement`, an "unsat" is kept as part of the proof. */
  async ask(query: Query, shown: readonly Term[], statement?: string, mostSeconds = Infinity): Promise<Reply> {
    const seconds = Math.min(mostSeconds, (this.deadline - performance.now()) / 1000);
    if (seconds <= 0) return { is: 'unknown' };
    const script = this.script(query, shown);
    const output = await this.z3.run(`${script}\n(get-value (0 ${shown.map(({ smt }) => smt).join(' ')}))`, seconds);
    // The verdict must be the very first line. An error in the script would come before it.
    const [verdict, ...rest] = output.split('\n');
    if (verdict === 'unsat') {
      if (statement) this.obligations.push({ statement, script });
      return { is: 'unsat' };
    }
    const values = [...rest.join(' ').matchAll(/\s(?:\(- (\d+)\)|(\d+))\)/g)].map(([, minus, plus]) =>
      minus ? -minus : +plus,
    );
    return verdict === 'sat' && values.length === shown.length + 1
      ? { is: 'sat', model: values.slice(1) }
      : { is: 'unknown' };
  }
}

/** A file that any SMT solver can check again. */
export function smtFile(title: string, obligations: readonly Obligation[]): string {
  const comment = (text: string): string => `; ${text.replace(/\s+/g, ' ')}`;
  const parts = obligations.map(
    ({ statement, script }, i) => `${comment(`${i + 1}. ${statement}`)}\n${script}\n(reset)\n`,
  );
  return [
    `${comment(title)}\n; Each part asserts that its statement fails. The proof stands if every answer is "unsat".\n`,
    ...parts,
  ].join('\n');
}
