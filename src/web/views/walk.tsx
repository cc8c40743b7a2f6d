import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Board } from '../boards/board.js';
import { shared } from '../channel.js';
import { useJob } from '../hooks.js';
import { Listing, Status } from './parts.js';
import type { InputProps } from './solve.js';

export function Walk({ game, input, hidden }: InputProps): JSX.Element {
  const job = useJob((signal) => shared.call('walk', [game, input], signal), [input]);
  const [step, setStep] = useState(0);
  useEffect(() => setStep(0), [input]);
  const slides = job.value;
  if (!slides) return <Status job={job} />;
  const at = Math.min(step, slides.length - 1);
  const { title, text, figure, scene, player } = slides[at];
  const go = (to: number): void => setStep(Math.max(0, Math.min(to, slides.length - 1)));
  return (
    <section class="card" aria-label="Walk through">
      <div class="stepper">
        <button type="button" aria-disabled={at === 0} onClick={() => go(at - 1)}>
          ← Back
        </button>
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={`${at + 1} of ${slides.length}: ${title}`}
          min={0}
          max={slides.length - 1}
          value={at}
          onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
        />
        <button type="button" class="primary" aria-disabled={at === slides.length - 1} onClick={() => go(at + 1)}>
          Next →
        </button>
      </div>
      <div role="status" class="slide">
        <h2 class={`eyebrow ${player ?? ''}`}>
          {title}{' '}
          <span class="muted">
            · step {at + 1} of {slides.length}
          </span>
        </h2>
        <p>{text}</p>
      </div>
      {figure && <Listing label="The moves" text={figure.join('\n')} />}
      <Board scene={scene} plain={hidden && at === 0} />
      <Status job={job} />
    </section>
  );
}
