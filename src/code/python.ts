// A formula as Python.
import helperFile from '../expr/helpers/python.py?raw';
import { Binding, type Write } from '../expr/operators.js';
import type { Dialect } from './solution.js';
import { type Context, commas, definitionsIn, type Forms, infix, translated } from './translation.js';
import { snakeCase } from './type-names.js';

const { Choice, Or, And, Comparison, Remainder, Atom } = Binding;

/** The parts of a comprehension: the callback's body, the item, and the loop. */
function loopOf({ expr, write }: Context, items: Write): { body: Write; item: string; loop: string } {
  const [body, { name: item }, index] = expr.args[1].args;
  const loop = index ? `for ${index.name}, ${item} in enumerate(${items()})` : `for ${item} in ${items(Or)}`;
  return { body: write(body, true), item, loop };
}

const comprehension =
  (form: (parts: ReturnType<typeof loopOf>) => string) =>
  (context: Context, items: Write): string =>
    form(loopOf(context, items));

const call =
  (name: string) =>
  (_: Context, ...args: Write[]): string =>
    `${name}(${commas(args)})`;

const FORMS: Forms = {
  bool: ({ expr }) => (expr.value ? 'True' : 'False'),
  text: ({ expr }) => JSON.stringify(expr.name),
  rem: ({ isNatural }, a, b) => (isNatural ? undefined : `rem(${a()}, ${b()})`),
  div: (_, a, b) => [`${a(Remainder)} // ${b(Atom)}`, Binding.Product],
  bitAnd: (_, a, b) => `(${a(Atom)} & ${b(Atom)})`,
  min: call('min'),
  max: call('max'),
  abs: call('abs'),
  eq: (_, ...args) => infix('==', Comparison, args),
  ne: (_, ...args) => infix('!=', Comparison, args),
  among: (_, x, ...values) => [`${x(Binding.Sum)} in (${commas(values)})`, Comparison],
  not: (_, a) => [`not ${a(Comparison)}`, Binding.Xor],
  and: (_, ...args) => infix('and', And, args),
  or: (_, ...args) => infix('or', Or, args, Binding.Xor),
  ite: (_, test, yes, no) => [`${yes(Or)} if ${test(Or)} else ${no(Choice)}`, Choice],
  length: call('len'),
  distinct: (_, items) => `len(set(${items()}))`,
  at: (_, items, index) => `${items(Atom)}[${index()}]`,
  orZero: ({
    expr: {
      args: [{ args }],
    },
    write,
  }) => `item_or_zero(${write(args[0])()}, ${args[1] ? write(args[1])() : 0})`,
  count: comprehension(({ body, loop }) => `sum(1 ${loop} if ${body(Or)})`),
  some: comprehension(({ body, loop }) => `any(${body()} ${loop})`),
  leading: comprehension(({ body, loop }) => `leading(${body()} ${loop})`),
  map: comprehension(({ body, loop }) => `[${body()} ${loop}]`),
  filter: comprehension(({ body, item, loop }) => `[${item} ${loop} if ${body(Or)}]`),
  sumOf: call('sum'),
  xorOf: call('xor'),
  minOf: ({ expr }, items) => `min(${items()}${expr.args[0].op === 'var' ? '' : ', default=2**62'})`,
  maxOf: ({ expr }, items) => `max(${items()}${expr.args[0].op === 'var' ? '' : ', default=-(2**62)'})`,
  indexOf: call('index_of'),
  unique: (_, items) => `list(dict.fromkeys(${items()}))`,
  slice: (_, items, from) => `${items(Atom)}[${from()}:]`,
  sliceTo: (_, items, to) => `${items(Atom)}[:${to()}]`,
  concat: (_, ...lists) => infix('+', Binding.Sum, lists),
  reversed: (_, items) => `${items(Atom)}[::-1]`,
  reversedText: (_, items) => `${items(Atom)}[::-1]`,
  flat: (_, rows) => `[x for row in ${rows(Or)} for x in row]`,
  joined: (_, words) => `"".join(${words()})`,
  foldUp: (
    {
      expr: {
        args: [
          ,
          ,
          {
            args: [body, ...names],
          },
        ],
      },
      write,
    },
    edges,
    root,
  ) => `fold_up(${edges()}, ${root()}, lambda ${names.map(({ name }) => name).join(', ')}: ${write(body, true)()})`,
  includes: (_, text, part) => [`${part(Atom)} in ${text(Atom)}`, Comparison],
  startsWith: (_, text, part) => `${text(Atom)}.startswith(${part()})`,
  endsWith: (_, text, part) => `${text(Atom)}.endswith(${part()})`,
  hasAnyOf: (_, text, set) => `any(c in ${set()} for c in ${text()})`,
  digits: (_, text) => `[int(c) for c in ${text()}]`,
};

export const python: Dialect = {
  comment: '#',
  helpers: definitionsIn(helperFile, /^def (\w+)/),
  gap: '\n\n\n',
  statement(name, value, natural) {
    const text = translated(value, natural, FORMS, (op) => snakeCase(op))();
    return [name ? `${snakeCase(name)} = ${text}` : `return ${text}`];
  },
};
