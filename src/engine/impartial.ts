import { keyOf } from '../rules/position.js';
import { movesOf, resultOf } from '../rules/referee.js';
import type { Position, Rules } from '../rules/types.js';
import type { Meter } from './meter.js';

/**
 * True only when the source of `moves` shows that it cannot see who is moving: it has one plain or destructured
 * parameter and never mentions `arguments`. (`moves.length` would miss default and rest parameters.) False is
 * always safe, since the search then keeps the two players apart.
 */
export function ignoresPlayer(rules: Rules): boolean {
  const source = Function.prototype.toString.call(rules.moves);
  if (/\barguments\b|\beval\b|\[native code\]|\\u/.test(source)) return false;
  const parameter = String.raw`(?:[\w$]*|[[{][\w$\s,.:[\]{}]*[\]}])`;
  const head = new RegExp(String.raw`^(?:([\w$]+)\s*=>|[\w$\s*]*\(\s*(${parameter})\s*\))`).exec(source);
  if (!head) return false;
  let depth = 0;
  for (const character of head[2] ?? '') {
    if ('[{'.includes(character)) depth++;
    else if (']}'.includes(character)) depth--;
    else if (character === ',' && depth === 0) return false;
  }
  return true;
}

/** Whether a position is sure to be worth the same to whoever is to move. */
export const isSymmetric = (rules: Rules): boolean => !rules.result && !rules.points && ignoresPlayer(rules);

/** Whether both players have the same moves here, and any `result` is a loss for whoever is to move. */
export function isEvenHanded(rules: Rules, position: Position, meter: Meter): boolean {
  const [forAlice, forBob] = [resultOf(rules, position, 'alice'), resultOf(rules, position, 'bob')];
  if (forAlice || forBob) return forAlice === 'bob' && forBob === 'alice';
  const [first, second] = (['alice', 'bob'] as const).map((player) => {
    const keys = new Set<string>();
    for (const to of movesOf(rules, position, player)) {
      meter.countMove();
      keys.add(keyOf(to));
    }
    return keys;
  });
  return first.size === second.size && [...first].every((key) => second.has(key));
}
