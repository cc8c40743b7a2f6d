// Ways to choose a move.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Action, Hint, Table } from '../worker/playing.js';

const SIGNS = { win: '✓', loss: '✗', draw: '=' };
const AT_FIRST = 24;

export const HintMark = ({ hint }: { hint: Hint }): JSX.Element => (
  <span class={`hint ${hint.kind}`}>
    {SIGNS[hint.kind]} {hint.text}
  </span>
);

/** A closing remark in brackets, such as a place, goes on a line of its own. */
function Words({ text }: { text: string }): JSX.Element {
  const at = text.endsWith(')') ? text.lastIndexOf(' (') : -1;
  return at < 0 ? (
    <span>{text}</span>
  ) : (
    <span>
      {text.slice(0, at)} <small>{text.slice(at + 1)}</small>
    </span>
  );
}

export function Moves({ table: { options, all }, act }: { table: Table; act(action: Action): void }): JSX.Element {
  const [count, setCount] = useState(AT_FIRST);
  return (
    <fieldset class="moves">
      <legend>Your moves{!all && `: the first ${options.length}`}</legend>
      {options.slice(0, count).map(({ text, hint }, i) => (
        <button key={i} type="button" onClick={() => act(i)}>
          <Words text={text} /> {hint && <HintMark hint={hint} />}
        </button>
      ))}
      {options.length > AT_FIRST && (
        <button type="button" class="quiet" onClick={() => setCount(count === AT_FIRST ? Infinity : AT_FIRST)}>
          {count === AT_FIRST ? `Show ${options.length - count} more` : 'Show fewer'}
        </button>
      )}
    </fieldset>
  );
}

export function TypedMove({ help, act }: { help: string; act(action: Action): void }): JSX.Element {
  const [text, setText] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    act(text);
  };
  return (
    <form class="field" onSubmit={submit}>
      <label for="move">
        Another move <small>{help}</small>
      </label>
      <div class="joined">
        <input
          id="move"
          type="text"
          autocomplete="off"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <button type="submit">Move</button>
      </div>
    </form>
  );
}
