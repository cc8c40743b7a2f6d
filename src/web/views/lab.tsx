// The lab: a person's own rules. They run only when Run is pressed.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Player } from '../../rules/types.js';
import { linkTo } from '../address.js';
import { Channel } from '../channel.js';
import { useJob, useStored } from '../hooks.js';
import type { Overview } from '../worker/lab.js';
import { Editor, Unsaved } from './editor.js';
import { Claim, Formula } from './findings.js';
import { EXAMPLES } from './lab-examples.js';
import { Outcomes } from './outcomes.js';
import { InputBox, type PageProps, Problem, Status } from './parts.js';
import { Play } from './play.js';

const channel = new Channel();

function Playground({ rules, overview }: { rules: { source: string }; overview: Overview }): JSX.Element {
  const [input, setInput] = useState(overview.example);
  const [side, setSide] = useState<Player>('alice');
  return (
    <div>
      <h2>Play it</h2>
      <InputBox takes={overview.takes} text={input} set={setInput} />
      <Play channel={channel} game={rules} input={input} side={side} setSide={setSide} hidden={false} />
    </div>
  );
}

export function Lab({ address, amend }: PageProps): JSX.Element {
  const [draft, setDraft, saved] = useStored('lab');
  const [running, run] = useState<{ source: string }>();
  const editing = useRef(false);
  const job = useJob(
    running && (async (signal) => ({ rules: running, overview: await channel.call('overview', [running], signal, 8) })),
    [running],
  );
  useEffect(() => {
    document.title = 'Lab · whowins';
  }, []);
  // Rules from a link stay in the address, even when edited, so they never replace the draft.
  const isLinked = address.rules !== undefined;
  const source = address.rules ?? draft ?? Object.values(EXAMPLES)[0];
  const setSource = (text: string): void => {
    editing.current = isLinked;
    if (isLinked) amend({ rules: text });
    else setDraft(text);
  };
  // Results do not stay under other rules that arrive by a link or by Back.
  useEffect(() => {
    if (!editing.current && running?.source !== source) run(undefined);
    editing.current = false;
  }, [address]);
  const result = job.busy ? undefined : job.value;
  return (
    <>
      <h1>Lab</h1>
      <p class="lead">
        Write the moves of a game. See who wins the first positions, get the formula, test a claim of your own, and
        play.
      </p>
      <section class="card" aria-label="Rules">
        <p class="row">
          <span class="muted">Examples</span>
          {Object.entries(EXAMPLES).map(([title, text]) => (
            <button
              key={title}
              type="button"
              class="chip"
              aria-pressed={text === source}
              onClick={() => setSource(text)}
            >
              {title}
            </button>
          ))}
        </p>
        {isLinked && (
          <p class="notice">
            These rules are part of this page’s address, which you can share. They are code, and run only when you press
            Run, so read them first. <a href={linkTo({ game: 'lab' })}>Back to my draft</a>
          </p>
        )}
        <Editor key={isLinked} label="The rules’ code" text={source} set={setSource} run={() => run({ source })} />
        <p class="row">
          <button type="button" class="primary" onClick={() => run({ source })}>
            Run
          </button>
          {!isLinked && <a href={linkTo({ game: 'lab', rules: source })}>Make a link to these rules</a>}
          {result && result.rules.source !== source && (
            <span class="muted">The results below are for the rules as they were last run.</span>
          )}
        </p>
        {!saved && <Unsaved />}
        <Status job={job} doing="Running" />
        {result?.overview.warnings.map((warning) => (
          <Problem key={warning}>{warning}</Problem>
        ))}
      </section>
      {result && (
        <div class="columns">
          <div>
            <h2>{result.overview.map ? 'Map of wins and losses' : 'The first positions'}</h2>
            <Outcomes overview={result.overview} />
          </div>
          <div>
            <Formula rules={result.rules} />
            <Claim rules={result.rules} names={result.overview.names} />
          </div>
        </div>
      )}
      {result && <Playground {...result} />}
    </>
  );
}
