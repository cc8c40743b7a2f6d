// Formulas as JavaScript, for people to read and to run.

import helperFile from './helpers/javascript.js?raw';
import type { Named } from './names.js';
import { withNames } from './names.js';
import { Binding, type Operator, operatorOf, type Write, writeCall } from './operators.js';
import type { Term } from './terms.js';
import { E, type Expr, leaf, type Operand, partsOf } from './tree.js';

const HELPERS = new Map(
  Array.from(helperFile.matchAll(/^const (\w+) = (.*?;)\n(?!\s*[ }])/gms), ([, name, value]) => [name, value]),
);

/** A formula on one line is at most this long. */
const WIDTH = 84;

/** A name for a helper or a parameter that no input has. */
export const freeName = (name: string, inputs: readonly string[]): string =>
  inputs.includes(name) ? freeName(`${name}_`, inputs) : name;

/** Writes some parts in its own way, each as a name or a call. */
type OwnForms = (part: Expr) => string | undefined;

function writer(expr: Expr, inputs: readonly string[], own?: OwnForms): Write {
  const inner = (part: Expr): Write => writer(part, inputs, own);
  const written = (): [string, Binding] => {
    const { op, args, name, value } = expr;
    const form = own?.(expr);
    if (form) return [form, Binding.Atom];
    if (op === 'int') return [String(value), value < 0 ? Binding.Sum : Binding.Atom];
    if (op === 'bool') return [String(Boolean(value)), Binding.Atom];
    if (op === 'text') return [`'${JSON.stringify(name).slice(1, -1).replaceAll("'", "\\'")}'`, Binding.Atom];
    if (op === 'var') return [name, Binding.Atom];
    if (op === 'parameter') return [freeName(name, inputs), Binding.Atom];
    if (op === 'source') return [name, Binding.Any];
    const parts = args.map(inner);
    if (op === 'callback')
      return [
        `(${parts
          .slice(1)
          .map((part) => part())
          .join(', ')}) => ${parts[0]()}`,
        Binding.Any,
      ];
    const { helper, js = writeCall, binding = Binding.Atom } = operatorOf(expr) as Operator;
    if (helper) parts.unshift(inner(leaf('parameter', 'function', helper)));
    return [js(...(parts as [Write])), binding];
  };
  const plain = readable(expr);
  const write = (least = Binding.Any): string => {
    const [text, binding] = written();
    return binding < least ? `(${text})` : text;
  };
  return plain === expr ? Object.assign(write, { expr }) : inner(plain);
}

/** The operators that a person would write for a term's normal form. */
function readable(expr: Expr): Expr {
  const { op, args, value } = expr;
  if (op === 'apply') return args[0];
  if (op === 'le' && args[0].op === 'int') return E.ge(args[1], args[0]);
  if (op === 'not' && args[0].op === 'eq') return E.ne(...args[0].args);
  if (op !== 'linear') return expr;
  const pieces = (expr as Term).factors.map((f, i): [number, Operand] => [
    f,
    Math.abs(f) === 1 ? args[i] : E.times(Math.abs(f), args[i]),
  ]);
  if (value !== 0) pieces.push([value, Math.abs(value)]);
  const [added, taken] = [1, -1].map((sign) => pieces.flatMap(([f, piece]) => (f * sign > 0 ? piece : [])));
  const total = added.length > 1 ? E.add(...added) : (added[0] ?? 0);
  return taken.length > 0 ? E.sub(total, ...taken) : (total as Expr);
}

export const toJavaScript = (expr: Expr, inputs: readonly string[] = []): string => writer(expr, inputs)();

export const withOwnForms = (expr: Expr, own: OwnForms): string => writer(expr, [], own)();

/** A long formula has one case or alternative to a line. */
export function linesOf(expr: Expr, inputs: readonly string[]): string[] {
  const whole = toJavaScript(expr, inputs);
  const cases = (part: Expr): string[] => {
    const [test, yes, no] = part.args.map((arg) => writer(arg, inputs));
    if (part.op !== 'ite') return [toJavaScript(part, inputs)];
    return [`${test(Binding.Or)} ? ${yes(Binding.Or)}`, ...cases(no.expr).map((line, i) => (i ? line : `: ${line}`))];
  };
  if (whole.length <= WIDTH) return [whole];
  if (expr.op !== 'and' && expr.op !== 'or') return cases(expr);
  return expr.args.map(
    (arg, i) => (i === 0 ? '' : expr.op === 'and' ? '&& ' : '|| ') + writer(arg, inputs)(Binding.Xor),
  );
}

/** The helpers among these that are wanted, or that a wanted one calls. Each calls only those before it. */
export function helpersNeeded(all: ReadonlyMap<string, string>, wanted: ReadonlySet<string | undefined>): string[] {
  const needed: string[] = [];
  for (const name of [...all.keys()].reverse())
    if (wanted.has(name) || needed.some((other) => new RegExp(`(?<![.\\w])${name}\\(`).test(all.get(other) ?? '')))
      needed.unshift(name);
  return needed;
}

/** A user's source may call any. */
export function helpersOf(expr: Expr): string[] {
  const parts = partsOf(expr);
  if (parts.some(({ op }) => op === 'source')) return [...HELPERS.keys()];
  return helpersNeeded(HELPERS, new Set(parts.map((part) => operatorOf(part)?.helper)));
}

export const helperDeclarations = (expr: Expr, inputs: readonly string[]): string[] =>
  helpersOf(expr).map((name) => `const ${freeName(name, inputs)} = ${HELPERS.get(name)}`);

/** The statements of a function of the inputs. */
export function statementsOf({ values, result }: Named, inputs: readonly string[]): string[] {
  const lines = values.map(([name, value]) => `const ${name} = ${toJavaScript(value, inputs)};`);
  return [...lines, `return ${toJavaScript(result, inputs)};`];
}

/** Nothing is worked out again for each item. */
const hoisted = (expr: Expr, inputs: readonly string[]): Named =>
  withNames(expr, [...inputs, ...HELPERS.keys()], false);

/** The source of a self-contained function of the inputs. */
export function functionSource(expr: Expr, inputs: readonly string[]): string {
  const lines = [...helperDeclarations(expr, inputs), ...statementsOf(hoisted(expr, inputs), inputs)];
  return `(${inputs.join(', ')}) => ${lines.length > 1 ? `{\n${lines.join('\n').replace(/^/gm, '  ')}\n}` : toJavaScript(expr, inputs)}`;
}

export function compileFormula(expr: Expr, inputs: readonly string[]): (...args: unknown[]) => unknown {
  const { values, result } = hoisted(expr, inputs);
  const before = statementsOf({ values, result }, inputs).slice(0, -1).join('');
  const body = `${before}return (${toJavaScript(result, inputs)}\n);`;
  return new Function(`'use strict';${helperDeclarations(expr, inputs).join('\n')}\nreturn (${inputs}) => {${body}}`)();
}
