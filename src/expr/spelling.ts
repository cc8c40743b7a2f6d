// Terms about strings and lists, as the JavaScript that a person would write.

import { Assumptions } from './assumptions.js';
import { freeName, toJavaScript } from './javascript.js';
import { negation } from './logic.js';
import { aligned, endsOf, onlyIndex, openParts, type Piece, piecesOf } from './pieces.js';
import { at, fold, isBag, isByItem, item, Order, sequence, sequenceVariable, size } from './sequences.js';
import {
  and,
  FALSE,
  INDEX,
  int,
  isTerm,
  lt,
  not,
  sub,
  substitute,
  subterms,
  type Term,
  TRUE,
  variable,
} from './terms.js';
import { E, type Expr, leaf, type Type, textOf } from './tree.js';

const atom = (type: Type, text: string): Expr => leaf('var', type, text);
const SELF = variable('self');
const isLetter = ({ op, args }: Term): boolean => op === 'item' && args[0].type === 'string';

function itemText({ args: [items, index] }: Term): string {
  return index === SELF ? items.name : `${inWords(items)}[${inWords(index)}]`;
}

/** A body as a callback over these items. */
function callbackText(body: Term, items: Term): string {
  const taken = [...subterms(body)].map(({ name }) => name);
  const [one, place] = [items.type === 'string' ? 'c' : 'x', 'k'].map((name) => freeName(name, taken));
  const byItem = substitute(
    body,
    [item(items, INDEX)],
    [item({ ...items, ...sequenceVariable(one, items.type, items.low, items.high) }, SELF)],
  );
  return `(${byItem.open ? `${one}, ${place}` : one}) => ${inWords(at(byItem, variable(place, 0)))}`;
}

function foldText({ name, args: [given, from, to] }: Term): string {
  const piece = aligned({ when: TRUE, froms: [from], tos: [to], body: given });
  const {
    body,
    froms: [start],
    tos: [end],
  } = name === 'first' ? { body: given, froms: [from], tos: [to] } : piece;
  const items = openParts(body).find(({ op }) => op === 'item')?.args[0];
  const isWhole = items && start.smt === '0' && end.smt === size(items).smt;
  const needsNoIndex = items && isByItem(body, items);
  if (!items || !(isWhole || (needsNoIndex && name !== 'first')))
    return `${name}(${inWords(at(body, variable('k', 0)))} for k from ${inWords(start)} below ${inWords(end)})`;
  const list = isWhole ? inWords(items) : sliceText(items, start, end);
  const spread = items.type === 'string' ? `[...${list}]` : list;
  if (name === 'some' || name === 'first')
    return name === 'some'
      ? `${spread}.some(${callbackText(body, items)})`
      : `leading(${list}, ${callbackText(not(body), items)})`;
  if (name === 'sum' && body.op === 'ite' && body.args[1].smt === '1' && body.args[2].smt === '0')
    return `count(${list}, ${callbackText(body.args[0], items)})`;
  return `${name}(${body.smt === item(items, INDEX).smt && items.type === 'list' ? list : `${spread}.map(${callbackText(body, items)})`})`;
}

function sliceText(items: Term, from: Term, to: Term): string {
  const ends = to.smt !== size(items).smt ? [from, to] : from.smt !== '0' ? [from] : [];
  return inWords(items) + (ends.length > 0 ? `.slice(${ends.map(inWords).join(', ')})` : '');
}

/** A sequence as slices and single items, where `known` holds. */
export function sequenceText(whole: Term, known = new Assumptions()): string {
  if (whole.op === 'var') return whole.name;
  const [body, keep, length] = whole.args;
  const isText = whole.type === 'string';
  if (isBag(whole)) {
    const all = sequenceVariable(sequenceText(sequence(whole.type, length, body), known), whole.type);
    const filter = keep === TRUE ? '' : `.filter(${callbackText(substitute(keep, [body], [item(all, INDEX)]), all)})`;
    return whole.value
      ? `sorted(${all.name}${filter})${whole.value === Order.Falling ? '.reverse()' : ''}`
      : all.name + filter;
  }
  const pieces = piecesOf(body, int(0), length, known).filter(
    (piece) => known.decided(lt(...endsOf(piece, known))) !== FALSE,
  );
  const single = (piece: Piece, index: Term): string => {
    const value = known.simplify(at(piece.body, index));
    if (!isText) return inWords(value);
    return value.op === 'int'
      ? inWords(textOf(String.fromCharCode(value.value)))
      : isLetter(value)
        ? itemText(value)
        : `String.fromCharCode(${inWords(value)})`;
  };
  const copied = ({ body: { op, args } }: Piece): Term | undefined =>
    op === 'item' && args[1] === INDEX ? args[0] : undefined;
  const source = length.op === 'size' && !isText && length.args[0];
  if (pieces.some(({ when }) => when !== TRUE))
    return `Array.from({ length: ${inWords(length)} }, (_, k) => ${inWords(at(body, variable('k', 0)))})`;
  if (source && pieces.every((piece) => onlyIndex(piece) || copied(piece)?.smt === source.smt)) {
    const changes = pieces
      .filter((piece) => !copied(piece))
      .map((piece) => `.with(${inWords(onlyIndex(piece) as Term)}, ${single(piece, onlyIndex(piece) as Term)})`);
    return inWords(source) + changes.join('');
  }
  const parts = pieces.map((cut) => {
    const [only, piece] = [onlyIndex(cut), aligned(cut)];
    const items = copied(piece);
    if (only) return single(cut, only);
    const [from, to] = endsOf(piece, known);
    const text = items
      ? sliceText(items, from, to)
      : `(${inWords(at(piece.body, variable('k', 0)))} for k from ${inWords(from)} below ${inWords(to)})`;
    return isText || pieces.length === 1 ? text : `...${text}`;
  });
  if (isText) return parts.join(' + ') || "''";
  return pieces.length === 1 && !onlyIndex(pieces[0]) ? parts[0] : `[${parts.join(', ')}]`;
}

/** Two neighbouring conditions on every item of one sequence, as one. */
function withEveryJoined(parts: readonly Term[]): Term | undefined {
  const failures = parts.map(({ op, args: [a] }) => (op === 'not' && a.op === 'fold' ? a.args : []));
  const place = failures.findIndex(
    ([body, ...range], i) => body && range.every(({ smt }, end) => smt === failures[i + 1]?.[end + 1]?.smt),
  );
  if (place < 0) return undefined;
  const [[first, from, to], [second]] = failures.slice(place);
  return and(...parts.toSpliced(place, 2, not(fold('some', not(and(not(first), not(second))), from, to))));
}

function spelled(expr: Expr): Expr {
  if (!isTerm(expr)) return { ...expr, args: expr.args.map(spelled) };
  const { op, args, type } = expr;
  const [a, b] = args;
  const letter = (term: Term): Expr =>
    term.op === 'int' ? textOf(String.fromCharCode(term.value)) : atom('string', itemText(term));
  if (op === 'size') return E.length(spelled(a));
  if (op === 'sequence') return atom(type, sequenceText(expr));
  if (op === 'item') return atom('int', isLetter(expr) ? `${itemText(expr)}.charCodeAt(0)` : itemText(expr));
  if (op === 'wideXor') return E.xor(...args.map(spelled));
  if (op === 'fold') return atom(type, foldText(expr));
  if (op === 'not' && a.op === 'fold' && a.name === 'some' && a.args[0].op === 'not') {
    const text = foldText({ ...a, args: [not(a.args[0]), ...a.args.slice(1)] });
    if (text.includes('.some(')) return atom(type, text.replace('.some(', '.every('));
  }
  if (op === 'not' && a.op === 'le') return negation(spelled(a));
  if (op === 'not' && a.op === 'or') return E.not(spelled(a));
  if ((op === 'eq' || op === 'le') && args.some(isLetter) && args.every((arg) => isLetter(arg) || arg.op === 'int'))
    return op === 'le' && a.op === 'int' ? E.ge(letter(b), letter(a)) : E[op](letter(a), letter(b));
  if (op === 'le' && a.op === 'int') return E.ge(spelled(b), a);
  if (op === 'le' && a.op === 'linear' && a.value === 1 && b.op !== 'int')
    return E.lt(spelled(sub(a, int(1))), spelled(b));
  const joined = op === 'and' && withEveryJoined(args);
  if (joined) return spelled(joined);
  const tested = a?.args[0];
  if (
    op === 'or' &&
    tested &&
    isLetter(tested) &&
    args.every((arg) => arg.op === 'eq' && arg.args[0].smt === tested.smt && arg.args[1].op === 'int')
  )
    return E.includes(String.fromCharCode(...args.map((arg) => arg.args[1].value)), letter(tested));
  return { ...expr, args: args.map(spelled) };
}

/** A formula or a term, for a reader. */
export const inWords = (expr: Expr): string => toJavaScript(spelled(expr));
