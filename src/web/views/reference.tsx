// What holds for a game whatever the input.
import type { ComponentChildren, JSX } from 'preact';
import { linkTo } from '../address.js';
import type { About } from '../worker/solving.js';
import { Listing } from './parts.js';

const Topic = ({
  title,
  open,
  children,
}: {
  title: string;
  open: boolean;
  children: ComponentChildren;
}): JSX.Element => (
  <details class="topic" open={open}>
    <summary>{title}</summary>
    {children}
  </details>
);

const items = (texts: readonly string[]): JSX.Element[] => texts.map((text) => <li key={text}>{text}</li>);

export function Reference({ about, hidden }: { about: About; hidden: boolean }): JSX.Element {
  const { proof, code, complexity, mistakes, limits, related } = about;
  return (
    <div class="columns">
      <div>
        <Topic title="Proof" open={!hidden}>
          <ol>{items(proof)}</ol>
        </Topic>
        <Topic title="Solution" open={!hidden}>
          <Listing label="The solution’s code" text={code ?? ''} />
          <ul>{items([`Time: ${complexity.time}`, `Space: ${complexity.space}`])}</ul>
        </Topic>
      </div>
      <div>
        <Topic title="Common mistakes" open={!hidden}>
          {mistakes.map(({ mistake, input, why }) => (
            <p key={mistake}>
              <strong>{mistake}.</strong> Exposed by <code>{input}</code>. {why}
            </p>
          ))}
        </Topic>
        <Topic title="The problem’s limits" open>
          <ul>{items(limits)}</ul>
        </Topic>
        <Topic title="Related games" open>
          <p class="row">
            {related.map(({ name, title }) => (
              <a key={name} href={linkTo({ game: name })}>
                {title}
              </a>
            ))}
          </p>
        </Topic>
      </div>
    </div>
  );
}
