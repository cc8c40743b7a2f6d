// A formula as C++. What goes through a list with a callback becomes a loop.
import helperFile from '../expr/helpers/cpp.hpp?raw';
import { Binding, type Write } from '../expr/operators.js';
import type { Expr } from '../expr/tree.js';
import { indented } from './reading.js';
import type { Dialect } from './solution.js';
import { type Context, commas, definitionsIn, type Forms, infix, translated, type Written } from './translation.js';
import { quoted } from './type-names.js';

const { Comparison, Product, Remainder, Atom } = Binding;

const letter = ({ name }: Expr): string => `'${/['\\]/.test(name) ? '\\' : ''}${name}'`;
const letterOr = (arg: Write): Write =>
  arg.expr.op === 'text' ? Object.assign(() => letter(arg.expr), { expr: arg.expr }) : arg;

const call =
  (name: string) =>
  (_: Context, ...args: Write[]): string =>
    `${name}(${commas(args)})`;

const extreme =
  (name: string) =>
  (_: Context, ...args: Write[]): string =>
    `${name}<long long>(${args.length > 2 ? `{${commas(args)}}` : commas(args)})`;

/** An item as a number has 64 bits, whatever its list holds. */
const widened = ({ expr }: Context, item: string): Written =>
  expr.type === 'int' ? [`(long long)${item}`, Remainder] : item;

const FORMS: Forms = {
  bool: ({ expr }) => String(Boolean(expr.value)),
  text: ({ expr }) => quoted(expr.name, 'cpp'),
  mul: (_, a, b) => [`(__int128)${a(Atom)} * ${b(Atom)}`, Product],
  div: ({ isNatural }, a, b) => (isNatural ? [`${a(Remainder)} / ${b(Atom)}`, Product] : `floorDiv(${a()}, ${b()})`),
  bitAnd: (_, a, b) => `(${a(Atom)} & ${b(Atom)})`,
  min: extreme('min'),
  max: extreme('max'),
  abs: call('llabs'),
  popcount: call('onesIn'),
  eq: (_, ...args) => infix('==', Comparison, args.map(letterOr)),
  ne: (_, ...args) => infix('!=', Comparison, args.map(letterOr)),
  among: (_, x, ...values) => `set<long long>{${commas(values)}}.count(${x()})`,
  length: (_, items) => [`(long long)${items(Atom)}.size()`, Remainder],
  distinct: (_, items) => [`(long long)withoutRepeats(${items()}).size()`, Remainder],
  first: (context, items) => widened(context, `${items(Atom)}[0]`),
  item: (context, items, index) => widened(context, `${items(Atom)}[${index()}]`),
  at: (context, items, index) => {
    const isFromEnd = index.expr.op !== 'int' || index.expr.value < 0;
    return widened(
      context,
      index() === '-1' ? `${items(Atom)}.back()` : `${items(Atom)}${isFromEnd ? '.end()' : ''}[${index()}]`,
    );
  },
  orZero: ({
    expr: {
      args: [{ args }],
    },
    write,
  }) => `itemOrZero(${write(args[0])()}, ${args[1] ? write(args[1])() : 0})`,
  list: (_, ...items) => `vector<long long>{${commas(items)}}`,
  lookup: (_, index, ...values) => `array<long long, ${values.length}>{${commas(values)}}[${index()}]`,
  indexOf: call('indexOf'),
  unique: call('withoutRepeats'),
  slice: (_, items, from) => `trimmed(${items()}, ${from()}, 0)`,
  sliceTo: (_, items, to) => `trimmed(${items()}, 0, ${-to.expr.value})`,
  concat: call('concatenated'),
  reversed: call('reversed'),
  reversedText: call('reversed'),
  flat: call('flattened'),
  joined: call('flattened'),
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
  ) =>
    `foldUp(${edges()}, ${root()}, [](${names.map(({ name }) => `long long ${name}`).join(', ')}) { return ${write(body, true)()}; })`,
  runsOf: (_, text, part) => `runsOf(${text()}, ${letter(part.expr)})`,
  includes: (_, text, part) => [`string_view(${text()}).find(${part()}) != string::npos`, Comparison],
  startsWith: (_, text, part) => [`${text(Atom)}.rfind(${part()}, 0) == 0`, Comparison],
  endsWith: call('endsWith'),
  hasAnyOf: (_, text, set) => [`${text(Atom)}.find_first_of(${set()}) != string::npos`, Comparison],
  digits: call('digitValues'),
};

/** For each operator with a callback: its result's declaration, and what a round does. */
const LOOPS: Record<string, (name: string, body: Write, item: string) => readonly [start: string, round: string[]]> = {
  count: (name, body) => [`long long ${name} = 0;`, [`if (${body()}) ${name}++;`]],
  some: (name, body) => [`bool ${name} = false;`, [`if (${body()}) ${name} = true;`]],
  leading: (name, body) => [`long long ${name} = 0;`, [`if (!${body(Atom)}) break;`, `${name}++;`]],
  map: (name, body) => [`vector<long long> ${name};`, [`${name}.push_back(${body()});`]],
  filter: (name, body, item) => [`vector<long long> ${name};`, [`if (${body()}) ${name}.push_back(${item});`]],
};
const STEMS: Record<string, string> = {
  count: 'matches',
  some: 'found',
  leading: 'prefix',
  map: 'values',
  filter: 'kept',
};

export const cpp: Dialect = {
  comment: '//',
  helpers: definitionsIn(helperFile, /(\w+)\(/),
  gap: '\n\n',
  statement(name, value, natural, newName) {
    let lines: string[] = [];
    const loop = ({ expr, write }: Context, items: Write): string => {
      const [body, item, index] = expr.args[1].args;
      const own = name && expr === value ? name : newName(STEMS[expr.op]);
      const source = index && !/^\w+$/.test(items()) ? newName('items') : items();
      if (source !== items()) lines.push(`auto ${source} = ${items()};`);
      const outer = lines;
      lines = [];
      const [start, round] = LOOPS[expr.op](own, write(body, true), item.name);
      const type = item.type === 'int' ? 'long long' : item.name === 'c' ? 'char' : 'const auto&';
      const head = index
        ? `long long ${index.name} = 0; ${index.name} < (long long)${source}.size(); ${index.name}++`
        : `${type} ${item.name} : ${source}`;
      const inside = [...lines, ...round];
      if (index && new RegExp(`\\b${item.name}\\b`).test(inside.join()))
        inside.unshift(`${type} ${item.name} = ${source}[${index.name}];`);
      outer.push(
        start,
        ...(inside.length > 1 ? [`for (${head}) {`, ...indented(inside), '}'] : [`for (${head}) ${inside}`]),
      );
      lines = outer;
      return own;
    };
    const forms = { ...FORMS, ...Object.fromEntries(Object.keys(LOOPS).map((op) => [op, loop])) };
    const text = translated(value, natural, forms, (op) => op)();
    if (text === name) return lines;
    return [...lines, name ? `${value.type === 'int' ? 'long long' : 'auto'} ${name} = ${text};` : `return ${text};`];
  },
};
