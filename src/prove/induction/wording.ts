import { listed } from '../../common/text.js';
import { toJavaScript } from '../../expr/javascript.js';
import { sub, type Term } from '../../expr/terms.js';
import type { Witness } from './witness.js';

/** The winning moves, as the end of a sentence. */
export function movesInWords(position: readonly Term[], witnesses: readonly Witness[]): string {
  const texts = witnesses.map(({ to }) => {
    const taken = sub(position[0], to[0]);
    if (to.length === 1 && (taken.op === 'rem' || (taken.op === 'int' && taken.value > 0)))
      return `subtract ${toJavaScript(taken)}`;
    const parts = to.map((part) => toJavaScript(part)).join(', ');
    return `move to ${to.length > 1 ? `[${parts}]` : parts}`;
  });
  const distinct = [...new Set(texts)].sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  if (distinct.length < 2) return distinct.map((text) => `: ${text}`).join('');
  if (distinct.length > 8) return ` (one of ${distinct.length} formulas, which the SMT-LIB file lists)`;
  const verb = /^(?:subtract|move to) /.exec(distinct[0])?.[0] ?? '';
  const shared = distinct.every((text) => text.startsWith(verb));
  return `. One of these always does it: ${
    shared
      ? verb +
        listed(
          distinct.map((text) => text.slice(verb.length)),
          'or',
        )
      : listed(distinct, 'or')
  }`;
}
