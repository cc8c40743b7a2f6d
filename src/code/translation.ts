// A formula in a language other than JavaScript. Arithmetic and comparisons are written alike in all of them.
import { Binding, type Operator, operatorOf, type Write } from '../expr/operators.js';
import { E, type Expr, type Op } from '../expr/tree.js';
import { isNatural, within } from './signs.js';

export type Written = string | readonly [text: string, binding: Binding];

export interface Context {
  readonly expr: Expr;
  /** Whether the arguments are never negative. */
  readonly isNatural: boolean;
  /** A part that is not itself an argument. With `inner` it is the body of the operator's callback. */
  write(part: Expr, inner?: boolean): Write;
}

export type Forms = Partial<Record<Op, (context: Context, ...args: Write[]) => Written | undefined>>;

export const commas = (args: readonly Write[]): string => args.map((arg) => arg()).join(', ');

export const infix = (
  sign: string,
  binding: Binding,
  args: readonly Write[],
  least: Binding = binding + 1,
): Written => [args.map((arg) => arg(least)).join(` ${sign} `), binding];

/** The same with fewer operators. */
function plain(expr: Expr): Expr {
  const { op, args } = expr;
  const [a, b] = args;
  if (op === 'hasParity') return E.eq(E.rem(a, 2), b);
  if (op === 'xorOf' && a.op === 'list') return E.xor(...a.args);
  // Whether a remainder is 0 does not depend on its sign.
  const isZeroTest = (op === 'eq' || op === 'ne') && a.op === 'rem' && b.op === 'int' && b.value === 0;
  return isZeroTest && a.name === '' ? { ...expr, args: [{ ...a, name: 'any sign' }, b] } : expr;
}

/** An operator without a form is written as in JavaScript, or as a call to the helper of the name that `call` gives. */
export function translated(
  whole: Expr,
  natural: ReadonlySet<string>,
  forms: Forms,
  call: (op: string) => string,
): Write {
  const expr = plain(whole);
  if (expr !== whole) return translated(expr, natural, forms, call);
  const { op, args, name, value } = expr;
  const write = (part: Expr, inner?: boolean): Write =>
    translated(part, inner ? within(expr, natural) : natural, forms, call);
  let written: Written | undefined;
  const form = (): Written => {
    const parts = args.map((arg) => write(arg));
    const context = { expr, write, isNatural: name === 'any sign' || args.every((arg) => isNatural(arg, natural)) };
    const own = forms[op]?.(context, ...parts);
    if (own !== undefined) return own;
    if (op === 'int') return [String(value), value < 0 ? Binding.Sum : Binding.Atom];
    if (op === 'var' || op === 'parameter') return name;
    const { helper, js, binding = Binding.Atom } = operatorOf(expr) as Operator;
    return helper || !js ? `${call(op)}(${commas(parts)})` : [js(...(parts as [Write])), binding];
  };
  const text = (least = Binding.Any): string => {
    // A form may add statements, so it is made only once.
    written ??= form();
    const [own, binding] = typeof written === 'string' ? [written, Binding.Atom] : written;
    return binding < least ? `(${own})` : own;
  };
  return Object.assign(text, { expr });
}

/** The definitions in a file of helpers, by name. A blank line or two parts them. */
export const definitionsIn = (file: string, name: RegExp): Map<string, string> =>
  new Map(
    file
      .trim()
      .split(/\n\n+/)
      .slice(1)
      .map((text) => [name.exec(text)?.[1] ?? '', text]),
  );
