// Terms: formulas over exact integers in the prover's normal form. Each operation has JavaScript's meaning, and `smt`
// says the same in SMT-LIB.
import type { Expr, Op } from './tree.js';

/** A construct that the prover cannot read. The message names it. */
export class Unsupported extends Error {}

export interface Term extends Expr {
  readonly args: readonly Term[];
  /** Also the term's identity. */
  readonly smt: string;
  /** The factors of the arguments of a `linear`, whose constant is its `value`. The `value` of an xor is its bit width. */
  readonly factors: readonly number[];
  /**
   * Bounds that follow from those of the variables. Here they only choose among encodings and never decide a
   * comparison, so the hypothesis that states a variable's bounds cannot be simplified away.
   */
  readonly low: number;
  readonly high: number;
  /** So many of its first arguments are bodies, each with an INDEX of its own. */
  readonly binds: number;
  /** Whether it depends on an INDEX outside any such body. */
  readonly open: boolean;
  /** Terms between which it lies. */
  readonly range?: readonly [Term, Term];
  /** The same operation on other arguments, for those that this file does not know. */
  rebuild?(args: readonly Term[]): Term;
}

export const isTerm = (expr: Expr): expr is Term => 'smt' in expr;

const CONDITIONS = new Set<Op>(['bool', 'eq', 'le', 'and', 'or', 'not', 'apply']);

export function make(op: Op, args: readonly Term[], smt: string, more: Partial<Term> = {}): Term {
  if (smt.length > 2_000_000) throw new Unsupported('a formula that grows too large');
  const type = CONDITIONS.has(op) || (op === 'ite' && args[1].type === 'bool') ? 'bool' : 'int';
  const { binds = 0 } = more;
  const open = args.some((arg, i) => i >= binds && arg.open);
  if (open && binds > 0) throw new Unsupported(NESTED);
  return {
    op,
    type,
    args,
    smt,
    cost: 0,
    value: 0,
    factors: [],
    name: '',
    low: -Infinity,
    high: Infinity,
    binds,
    open,
    ...more,
  };
}

const applied = (head: string, args: readonly Term[]): string => `(${head} ${args.map(({ smt }) => smt).join(' ')})`;

export const TRUE = make('bool', [], 'true', { value: 1 });
export const FALSE = make('bool', [], 'false');
/** The variable of a body. */
export const INDEX = make('var', [], 'index!', { name: 'index!', open: true });
const NESTED = 'a total or a search inside another, on which it depends';
export const bool = (holds: boolean): Term => (holds ? TRUE : FALSE);

/** For a term that goes into a body, which would take any INDEX in it for its own. */
export function closed(term: Term): Term {
  if (term.open) throw new Unsupported(NESTED);
  return term;
}

export function int(value: number): Term {
  if (!Number.isSafeInteger(value)) throw new Unsupported(`the number ${value}, which is not an exact integer`);
  return make('int', [], value < 0 ? `(- ${-value})` : String(value + 0), {
    value: value + 0,
    low: value,
    high: value,
  });
}

const RESERVED =
  /^(?:true|false|lambda|and|or|not|xor|ite|div|mod|rem|abs|let|as|par|match|exists|forall|distinct|pi|euler|select|store|reset|push|pop|exit|echo|assert|_)$/;

export function variable(name: string, low = -Infinity, high = Infinity): Term {
  const plain = name.replace(/[^\w.]/g, (character) => `$${character.charCodeAt(0)}$`);
  return make('var', [], RESERVED.test(plain) ? `${plain}!` : plain, { name, low, high });
}

/** A weighted sum, with like terms collected. */
export function linear(parts: readonly (readonly [number, Term])[]): Term {
  const collected = new Map<string, [number, Term]>();
  let constant = 0;
  const collect = (factor: number, term: Term): void => {
    if (term.op === 'int' || term.op === 'linear') {
      constant = int(constant + int(factor * term.value).value).value;
      for (const [i, arg] of term.args.entries()) collect(factor * term.factors[i], arg);
    } else collected.set(term.smt, [(collected.get(term.smt)?.[0] ?? 0) + factor, term]);
  };
  for (const [factor, term] of parts) collect(factor, term);
  const kept = [...collected.values()].filter(([factor]) => factor !== 0);
  if (kept.length === 0) return int(constant);
  if (kept.length === 1 && kept[0][0] === 1 && constant === 0) return kept[0][1];
  const pieces = kept.map(([factor, term]) => (factor === 1 ? term.smt : `(* ${int(factor).smt} ${term.smt})`));
  if (constant !== 0) pieces.push(int(constant).smt);
  const extreme = (sign: number): number =>
    kept.reduce((total, [factor, term]) => total + factor * (factor * sign > 0 ? term.high : term.low), constant);
  return make(
    'linear',
    kept.map(([, term]) => term),
    pieces.length > 1 ? `(+ ${pieces.join(' ')})` : pieces[0],
    {
      value: constant,
      factors: kept.map(([factor]) => factor),
      low: extreme(-1),
      high: extreme(1),
    },
  );
}

export const add = (...terms: Term[]): Term => linear(terms.map((term) => [1, term]));
export const neg = (a: Term): Term => linear([[-1, a]]);
export const sub = (a: Term, b: Term): Term => add(a, neg(b));

export function* subterms(term: Term, seen = new Set<string>()): Generator<Term> {
  if (seen.has(term.smt)) return;
  seen.add(term.smt);
  yield term;
  for (const arg of term.args) yield* subterms(arg, seen);
}

export const distinct = (terms: readonly Term[]): Term[] => [
  ...new Map(terms.map((term) => [term.smt, term])).values(),
];

export const mentions = (term: Term, { smt }: Term): boolean => [...subterms(term)].some((part) => part.smt === smt);

export const isSequence = ({ type }: Expr): boolean => type === 'list' || type === 'string';

/** Whether a term says more than arithmetic on a fixed number of integers. */
export const needsLemmas = (term: Term): boolean =>
  [...subterms(term)].some((part) => isSequence(part) || part.op === 'fold' || part.op === 'wideXor');

export function mul(a: Term, b: Term): Term {
  if (a.op === 'int') return linear([[a.value, b]]);
  if (b.op === 'int') return linear([[b.value, a]]);
  if ([...subterms(a), ...subterms(b)].some(({ op }) => op === 'mul'))
    throw new Unsupported('a product of three unknowns');
  const corners = [a.low, a.high].flatMap((x) => [b.low, b.high].map((y) => x * y || 0));
  const low = a.smt === b.smt ? 0 : Math.min(...corners);
  return make('mul', [a, b], applied('*', [a, b]), { low, high: Math.max(...corners) });
}

/** JavaScript's %, which takes the sign of `a`. SMT-LIB's mod is never negative. `b` must not be 0. */
export function rem(a: Term, b: Term): Term {
  if (a.op === 'int' && b.op === 'int' && b.value !== 0) return int(a.value % b.value);
  // The low bits of an xor are the xor of the low bits.
  const operands = a.op === 'wideXor' ? a.args : a.op === 'fold' && a.name === 'xor' ? a.args.slice(0, 1) : [];
  if (
    b.op === 'int' &&
    Number.isInteger(Math.log2(b.value)) &&
    operands.length > 0 &&
    operands.every(({ low }) => low >= 0)
  )
    return rebuilt(a, [...operands.map((operand) => rem(operand, b)), ...a.args.slice(operands.length)]);
  const mod = applied('mod', [a, b]);
  const most = Math.max(-b.low, b.high, 1) - 1;
  const smt = a.low >= 0 ? mod : `(ite (<= 0 ${a.smt}) ${mod} (- ${applied('mod', [neg(a), b])}))`;
  return make('rem', [a, b], smt, { low: a.low >= 0 ? 0 : -most, high: Math.min(most, Math.max(a.high, 0)) });
}

/** Math.floor(a / b). `b` must not be 0. */
export function div(a: Term, b: Term): Term {
  if (a.op === 'int' && b.op === 'int' && b.value !== 0) return int(Math.floor(a.value / b.value));
  const plain = applied('div', [a, b]);
  const high = Math.max(-a.low, a.high);
  if (b.low <= 0)
    return make('div', [a, b], `(ite (< 0 ${b.smt}) ${plain} ${applied('div', [neg(a), neg(b)])})`, {
      low: -high,
      high,
    });
  return make('div', [a, b], plain, {
    low: Math.floor(Math.min(a.low, 0) / b.low),
    high: Math.floor(Math.max(a.high, 0) / b.low),
  });
}

/** Bit by bit, for values that are known to be small. */
export function xor(a: Term, b: Term, width = Math.ceil(Math.log2(Math.max(a.high, b.high, 1) + 1))): Term {
  if (a.op === 'int' && b.op === 'int') return int(a.value ^ b.value);
  const bits = Array.from(
    { length: width },
    (_, i) => `(ite (xor ${bitOf(a, i, width)} ${bitOf(b, i, width)}) ${2 ** i} 0)`,
  );
  return make('xor', [a, b], `(+ 0 ${bits.join(' ')})`, { value: width, low: 0, high: 2 ** width - 1 });
}

export function boundsOfXor(all: readonly { low: number; high: number }[]): { low: number; high: number } {
  const largest = Math.max(...all.flatMap(({ low, high }) => [high, -1 - low]));
  let power = 1;
  while (power <= largest && power < Infinity) power *= 2;
  return { low: all.some(({ low }) => low < 0) ? -power : 0, high: power - 1 };
}

/** On integers of any size, in two's complement. Z3 knows it only through lemmas. */
export function wideXor(...terms: Term[]): Term {
  const odd = new Map<string, Term>();
  let constant = 0n;
  for (const term of terms.flatMap((one) => (one.op === 'wideXor' ? one.args : one))) {
    if (term.op === 'int') constant ^= BigInt(term.value);
    else if (!odd.delete(term.smt)) odd.set(term.smt, term);
  }
  const args = [
    ...[...odd.keys()].sort().map((key) => odd.get(key) as Term),
    ...(constant ? [int(Number(constant))] : []),
  ];
  if (args.length < 2) return args[0] ?? int(0);
  const name = `xor.${args.length}`;
  return make('wideXor', args, applied(name, args), { name, ...boundsOfXor(args), rebuild: (all) => wideXor(...all) });
}

const isByte = ({ low, high }: Term): boolean => low >= 0 && high < 256;

export const xorOfAll = (...terms: Term[]): Term =>
  terms.length > 0 && terms.every(isByte) ? terms.reduce((a, b) => xor(a, b)) : wideXor(...terms);

/** JavaScript's ^, which is this only on 32 bits. `computes` is told a value that is safe exactly where an operand has those. */
export function narrowXor(a: Term, b: Term, computes?: (term: Term) => void): Term {
  if (isByte(a) && isByte(b)) return xor(a, b);
  for (const operand of [a, b])
    computes?.(operand.op === 'int' && (operand.value | 0) === operand.value ? operand : mul(int(2 ** 22), operand));
  return wideXor(a, b);
}

/** A function of which Z3 knows only what it is told. */
export const unknown = (
  name: string,
  type: 'int' | 'bool',
  bounds: { low?: number; high?: number },
  ...args: Term[]
): Term =>
  make('unknown', args, applied(name, args), {
    name,
    type,
    ...bounds,
    rebuild: (all) => unknown(name, type, bounds, ...all),
  });

/** Bit `i` of a value below 2^width, as the ranges in which it is set. Z3 is much faster on those than on div and mod. */
function bitOf(term: Term, i: number, width: number): string {
  if (term.op === 'xor')
    return i < term.value ? `(xor ${term.args.map((arg) => bitOf(arg, i, term.value)).join(' ')})` : 'false';
  const starts = Array.from({ length: 2 ** (width - i - 1) }, (_, j) => (2 * j + 1) * 2 ** i);
  return `(or false ${starts.map((start) => `(<= ${start} ${term.smt} ${start + 2 ** i - 1})`).join(' ')})`;
}

export function extreme(op: 'min' | 'max', a: Term, b: Term): Term {
  if (a.op === 'int' && b.op === 'int') return int(Math[op](a.value, b.value));
  const [small, large] = op === 'min' ? [a, b] : [b, a];
  const isAbs = op === 'max' && add(a, b).smt === '0';
  return make(op, [a, b], `(ite (<= ${a.smt} ${b.smt}) ${small.smt} ${large.smt})`, {
    low: isAbs ? 0 : Math[op](a.low, b.low),
    high: Math[op](a.high, b.high),
  });
}

export const abs = (a: Term): Term => extreme('max', a, neg(a));

/** For integers and for truth values. */
export function ite(test: Term, a: Term, b: Term): Term {
  if (test.op === 'bool') return test.value ? a : b;
  if (a.smt === b.smt) return a;
  if (a.op === 'bool') return a.value ? or(test, b) : and(not(test), b);
  if (b.op === 'bool') return b.value ? or(not(test), a) : and(test, a);
  return make('ite', [test, a, b], applied('ite', [test, a, b]), {
    low: Math.min(a.low, b.low),
    high: Math.max(a.high, b.high),
  });
}

export function eq(a: Term, b: Term): Term {
  if (a.smt === b.smt) return TRUE;
  if (a.op === 'int' && b.op === 'int') return FALSE;
  if (a.op === 'ite' && b.op === 'int' && a.args[1].op === 'int')
    return ite(a.args[0], eq(a.args[1], b), eq(a.args[2], b));
  // Whether a remainder is zero does not depend on its sign.
  if (a.op === 'rem' && b.smt === '0') return make('eq', [a, b], `(= ${applied('mod', a.args)} 0)`);
  return make('eq', [a, b], applied('=', [a, b]));
}

export function le(a: Term, b: Term): Term {
  const gap = sub(b, a);
  return gap.op === 'int' ? bool(gap.value >= 0) : make('le', [a, b], applied('<=', [a, b]));
}

export const lt = (a: Term, b: Term): Term => le(add(a, int(1)), b);

export function not(a: Term): Term {
  if (a.op === 'bool') return bool(!a.value);
  return a.op === 'not' ? a.args[0] : make('not', [a], applied('not', [a]));
}

function junction(op: 'and' | 'or', terms: readonly Term[]): Term {
  const [neutral, decisive] = op === 'and' ? [TRUE, FALSE] : [FALSE, TRUE];
  const flat = terms.flatMap((term) => (term.op === op ? term.args : term));
  const args = [...new Map(flat.filter((term) => term !== neutral).map((term) => [term.smt, term])).values()];
  if (args.includes(decisive)) return decisive;
  return args.length < 2 ? (args[0] ?? neutral) : make(op, args, applied(op, args));
}

export const and = (...terms: Term[]): Term => junction('and', terms);
export const or = (...terms: Term[]): Term => junction('or', terms);
/** Conditions that together say the same. */
export const conjunctsOf = (term: Term): readonly Term[] =>
  term.op === 'and'
    ? term.args.flatMap(conjunctsOf)
    : term.op === 'not' && term.args[0].op === 'or'
      ? term.args[0].args.map(not).flatMap(conjunctsOf)
      : [term];

export const implies = (a: Term, b: Term): Term => or(not(a), b);
export const iff = (a: Term, b: Term): Term => ite(a, b, not(b));

/** A named condition on a position, which a script states once and then applies. */
export interface Definition {
  readonly name: string;
  readonly parameters: readonly Term[];
  readonly body: Term;
}

/** A call's first argument is what it stands for. */
export function call({ name, parameters, body }: Definition, args: readonly Term[]): Term {
  const expansion = substitute(body, parameters, args);
  if (expansion.op === 'bool' || [body, ...args].some(needsLemmas)) return expansion;
  return make('apply', [expansion, ...args], applied(name, args), { name });
}

export function rebuilt({ op, factors, value, rebuild }: Term, args: readonly Term[]): Term {
  const [a, b, c] = args;
  if (rebuild) return rebuild(args);
  if (op === 'linear') return linear([[1, int(value)], ...args.map((arg, i) => [factors[i], arg] as const)]);
  if (op === 'and' || op === 'or') return junction(op, args);
  if (op === 'min' || op === 'max') return extreme(op, a, b);
  if (op === 'xor') return xor(a, b, value);
  if (op === 'ite') return ite(a, b, c);
  if (op === 'not') return not(a);
  return op === 'mul' || op === 'rem' || op === 'div' || op === 'eq' || op === 'le'
    ? { mul, rem, div, eq, le }[op](a, b)
    : a;
}

/** Replaces variables, or any other parts. Open parts are replaced only outside bodies, and nothing open may enter one. */
export function substitute(term: Term, parts: readonly Term[], values: readonly Term[]): Term {
  const done = new Map(parts.map(({ smt }, i) => [smt, values[i]]));
  const onlyOpen = parts.every(({ open }) => open);
  const opens = values.some(({ open }) => open);
  const inBody = (body: Term): Term => {
    if (opens && parts.some((part) => mentions(body, part))) throw new Unsupported(NESTED);
    return opens ? body : visit(body);
  };
  const visit = (part: Term): Term => {
    const { smt, args, open, binds } = part;
    const isKept = args.length === 0 || (onlyOpen && !open);
    const result =
      done.get(smt) ??
      (isKept
        ? part
        : rebuilt(
            part,
            args.map((arg, i) => (i < binds ? inBody(arg) : visit(arg))),
          ));
    done.set(smt, result);
    return result;
  };
  return visit(term);
}
