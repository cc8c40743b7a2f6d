// Terms as JavaScript, for people to read and for trying them on numbers.
import type { Term } from './terms.js';

enum Binding {
  Choice,
  Or,
  And,
  Xor,
  Comparison,
  Sum,
  Product,
  Atom,
}

export function toJavaScript(root: Term, nameOf = (variable: Term): string => variable.name): string {
  const operand = (term: Term, least: Binding): string => {
    const [text, binding] = written(term);
    return binding < least ? `(${text})` : text;
  };
  const infix = (args: readonly Term[], sign: string, binding: Binding, least = binding + 1): [string, Binding] => [
    args.map((arg) => operand(arg, least)).join(` ${sign} `),
    binding,
  ];
  const written = (term: Term): [string, Binding] => {
    const { op, args, value } = term;
    const [a, b, c] = args;
    switch (op) {
      case 'int':
        return [String(value), value < 0 ? Binding.Sum : Binding.Atom];
      case 'bool':
        return [term.smt, Binding.Atom];
      case 'var':
        return [nameOf(term), Binding.Atom];
      case 'call':
        return written(a);
      case 'sum': {
        const pieces = args.map((arg, i) => {
          const size = Math.abs(term.factors[i]);
          return {
            sign: Math.sign(term.factors[i]),
            text: size === 1 ? operand(arg, Binding.Product) : `${size} * ${operand(arg, Binding.Atom)}`,
          };
        });
        if (value !== 0) pieces.push({ sign: Math.sign(value), text: String(Math.abs(value)) });
        const [first, ...rest] = pieces.sort((x, y) => y.sign - x.sign);
        const tail = rest.map(({ sign, text }) => ` ${sign < 0 ? '-' : '+'} ${text}`).join('');
        return [`${first.sign < 0 ? `0 - ${first.text}` : first.text}${tail}`, Binding.Sum];
      }
      case 'mul':
        return infix(args, '*', Binding.Product);
      case 'rem':
        return infix(args, '%', Binding.Product);
      case 'div':
        return [`Math.floor(${infix(args, '/', Binding.Product)[0]})`, Binding.Atom];
      case 'xor':
        return infix(args, '^', Binding.Xor, Binding.Atom);
      case 'min':
      case 'max':
        return [`Math.${op}(${operand(a, Binding.Choice)}, ${operand(b, Binding.Choice)})`, Binding.Atom];
      case 'ite':
        return [
          `${operand(a, Binding.Or)} ? ${operand(b, Binding.Or)} : ${operand(c, Binding.Choice)}`,
          Binding.Choice,
        ];
      case 'eq':
        return infix(args, '===', Binding.Comparison);
      case 'le':
        return a.op === 'int' ? infix([b, a], '>=', Binding.Comparison) : infix(args, '<=', Binding.Comparison);
      case 'and':
        return infix(args, '&&', Binding.And);
      case 'or':
        return infix(args, '||', Binding.Or);
      case 'not':
        return a.op === 'eq'
          ? infix(a.args, '!==', Binding.Comparison)
          : [`!${operand(a, Binding.Atom)}`, Binding.Atom];
    }
  };
  return operand(root, Binding.Choice);
}

/** Values for a list of variables. */
export type Point = readonly number[];

/** A function that evaluates the term. A truth value comes out as a boolean, whatever the type says. */
export function compile(term: Term, variables: readonly Term[]): (point: Point) => number {
  const place = (variable: Term): string => `p[${variables.findIndex(({ smt }) => smt === variable.smt)}]`;
  return new Function('p', `return ${toJavaScript(term, place)}`) as (point: Point) => number;
}
