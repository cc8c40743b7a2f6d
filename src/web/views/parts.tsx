// Small pieces that several views use.
import type { ComponentChildren, JSX } from 'preact';
import { nameOf, type Player } from '../../rules/types.js';
import type { Address } from '../address.js';
import { type Job, useJob } from '../hooks.js';
import type { TurnText } from '../worker/scenes.js';

export interface PageProps {
  readonly address: Address;
  amend(change: Partial<Address>): void;
}

/** A component whose code is fetched when it is first shown. */
export function lazy<Component>(load: () => Promise<Component>): Component {
  let known: Component | undefined;
  return ((props: object): JSX.Element => {
    const job = useJob(load, []);
    known ??= job.value;
    const Loaded = known as ((props: object) => JSX.Element) | undefined;
    return Loaded ? <Loaded {...props} /> : <Status job={job} />;
  }) as Component;
}

export const Problem = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <p class="problem" role="alert">
    {children}
  </p>
);

/** A job's error, or while it runs a notice that fades in only if it takes a while. */
export function Status({ job, doing = 'Working' }: { job: Job<unknown>; doing?: string }): JSX.Element | null {
  if (job.error) return <Problem>{job.error}</Problem>;
  return job.busy ? (
    <p class="busy">
      {doing}…{' '}
      <button type="button" onClick={job.stop}>
        Stop
      </button>
    </p>
  ) : null;
}

export const Who = ({ player }: { player: Player }): JSX.Element => (
  <span class={`who ${player}`}>{nameOf(player)}</span>
);

export const Turns = ({ turns, marked }: { turns: readonly TurnText[]; marked?: number }): JSX.Element => (
  <ol class="turns">
    {turns.map(({ player, text }, i) => (
      <li key={i} class={i === marked ? 'marked' : undefined}>
        <Who player={player} />: {text} {i === marked && <strong>✗ the mistake</strong>}
      </li>
    ))}
  </ol>
);

/** Wide content scrolls sideways, and so must be reachable by keyboard. */
export const Scroller = ({ label, children }: { label: string; children: ComponentChildren }): JSX.Element => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region needs the focus for the arrow keys
  <section class="scroller" aria-label={label} tabIndex={0}>
    {children}
  </section>
);

export const Listing = ({ label, text }: { label: string; text: string }): JSX.Element => (
  <Scroller label={label}>
    <pre>{text}</pre>
  </Scroller>
);

export function Switch({ label, on, set }: { label: string; on: boolean; set(on: boolean): void }): JSX.Element {
  return (
    <label class="switch">
      <input type="checkbox" checked={on} onChange={({ currentTarget }) => set(currentTarget.checked)} /> {label}
    </label>
  );
}

export function Choice<Key extends string>(props: {
  label: string;
  options: Record<Key, string>;
  value: Key;
  set(value: Key): void;
}): JSX.Element {
  return (
    <fieldset class="choice">
      <legend>{props.label}</legend>
      {(Object.keys(props.options) as Key[]).map((key) => (
        <label key={key}>
          <input type="radio" name={props.label} checked={key === props.value} onChange={() => props.set(key)} />{' '}
          {props.options[key]}
        </label>
      ))}
    </fieldset>
  );
}

export function InputBox({ takes, text, set }: { takes: string; text: string; set(text: string): void }): JSX.Element {
  return (
    <div class="field">
      <label for="input">
        Input <small>{takes}</small>
      </label>
      <textarea
        id="input"
        rows={text.includes('\n') || text.length > 60 ? 3 : 1}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        value={text}
        onInput={({ currentTarget }) => set(currentTarget.value)}
      />
    </div>
  );
}
