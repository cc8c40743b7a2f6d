// Letter tiles, with the vowels marked and counted, and the deleted span under a bar.

import { Fragment, type JSX } from 'preact';
import { grouped, plural, show } from '../../common/text.js';
import { countVowels, isVowel, type Span } from '../../games/shared/letters.js';
import { Empty } from './shapes.js';

/** Of a long string: the letters near its ends, its first vowel and the ends of the deleted span. */
function visible(text: string, deleted: Span | undefined): number[] {
  if (text.length <= 60) return [...Array(text.length).keys()];
  const landmarks = [2, text.length - 2, Math.max(0, text.search(/[aeiou]/)), ...(deleted ?? [])];
  const near = landmarks.flatMap((at) => Array.from({ length: 10 }, (_, i) => at - 5 + i));
  return [...new Set(near)].filter((at) => at >= 0 && at < text.length).sort((a, b) => a - b);
}

export function VowelsBoard({ text, deleted }: { text: string; deleted?: Span }): JSX.Element {
  const places = visible(text, deleted);
  const [from, to] = deleted ?? [0, 0];
  return (
    <figure class="board">
      <div class="tiles counted" role="img" aria-label={show(text)}>
        {text === '' && <Empty />}
        {places.map((at, i) => (
          <Fragment key={at}>
            {i > 0 && at > places[i - 1] + 1 && (
              <span class={at > from && at <= to ? 'gap deleted' : 'gap'}>
                … {grouped(at - places[i - 1] - 1)} more …
              </span>
            )}
            <span class={`tile ${isVowel(text[at]) ? 'vowel' : ''} ${at >= from && at < to ? 'deleted' : ''}`}>
              {text[at]}
              {isVowel(text[at]) && <small>{countVowels(text.slice(0, at + 1))}</small>}
            </span>
          </Fragment>
        ))}
      </div>
      <figcaption>
        {text !== '' && `${plural(countVowels(text), 'vowel')}, drawn round and numbered.`}
        {deleted &&
          ` The move deletes the letters under the bar, with ${plural(countVowels(text.slice(from, to)), 'vowel')}.`}
      </figcaption>
    </figure>
  );
}
