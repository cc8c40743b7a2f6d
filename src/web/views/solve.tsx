import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Board } from '../boards/board.js';
import { shared } from '../channel.js';
import { useJob } from '../hooks.js';
import { Facts, Figure, Reveal, Status } from './parts.js';

export interface InputProps {
  readonly game: string;
  readonly input: string;
  /** Whether the person is practising, and wants to see no answer until they ask. */
  readonly hidden: boolean;
}

export function Solve({ game, input, hidden }: InputProps): JSX.Element {
  const job = useJob(input.trim() ? (signal) => shared.call('solve', [game, input], signal) : undefined, [input]);
  const [revealed, reveal] = useState<string>();
  const verdict = job.value;
  const shown = !hidden || revealed === input;
  return (
    <section class="card" aria-label="Answer">
      <div role="status">
        {!input.trim() && <p class="muted">Type an input, or paste a whole example.</p>}
        {verdict && shown && (
          <>
            <h2 class={`verdict ${verdict.winner}`}>{verdict.headline}</h2>
            <p>{verdict.reason}</p>
          </>
        )}
      </div>
      {verdict && !shown && <Reveal question="Who wins?" reveal={() => reveal(input)} />}
      {verdict && <Board scene={verdict.scene} plain={!shown} />}
      {verdict && shown && <Facts facts={verdict.facts} />}
      {verdict?.working && shown && <Figure lines={verdict.working} />}
      {verdict?.notes.map((note) => (
        <p key={note} class="muted">
          Note: {note}
        </p>
      ))}
      <Status job={job} />
    </section>
  );
}
