// Which parts of a formula are never negative, so that each language's own % and division mean the same there.
import type { Expr, Op } from '../expr/tree.js';

/** For a list, it is about the items. */
const ALWAYS =
  /^(?:length|distinct|count|leading|occurrences|abs|bitLength|popcount|primeFactors|distinctPrimes|digitSum|largestDivisor|exponent|gcd|gcdOf|inversions|cancelled|runs|runsOf|tally|digits|letterValues|degrees|depths|subtreeSizes)$/;
const AS_FIRST =
  /^(?:rem|first|at|item|orZero|sumOf|xorOf|minOf|maxOf|sorted|reversed|unique|totals|filter|slice|sliceTo|flat|columns|oddPart|floorPhi|floorSqrt|triangularRoot|scaledUp|leadingDigit|smallestFibonacci)$/;
const AS_ALL = new Set<Op>(['add', 'times', 'mul', 'div', 'min', 'xor', 'list', 'concat', 'bitAnd']);

/** `natural` has the names that are known not to be negative. */
export function isNatural(expr: Expr, natural: ReadonlySet<string>): boolean {
  const { op, args, name, value } = expr;
  const holds = (part: Expr): boolean => isNatural(part, natural);
  if (op === 'int') return value >= 0;
  if (op === 'var' || op === 'parameter') return natural.has(name);
  if (op === 'map') return isNatural(args[1].args[0], within(expr, natural));
  if (op === 'max') return args.some(holds);
  if (op === 'ite' || op === 'lookup' || op === 'mex') return args.slice(1).every(holds);
  return ALWAYS.test(op) || (AS_FIRST.test(op) && holds(args[0])) || (AS_ALL.has(op) && args.every(holds));
}

/** The same names, for the body of the callback that an operator has last. */
export function within({ op, args }: Expr, natural: ReadonlySet<string>): Set<string> {
  const [, item, index] = args[args.length - 1].args;
  const inner = new Set(natural);
  inner.delete(item.name);
  if (op !== 'foldUp' && isNatural(args[0], natural)) inner.add(item.name);
  if (op !== 'foldUp' && index) inner.add(index.name);
  return inner;
}
