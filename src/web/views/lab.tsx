// The lab: a person's own rules. They run only when Run is pressed.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Player } from '../../rules/types.js';
import { linkTo } from '../address.js';
import { Channel } from '../channel.js';
import { useDraft } from '../drafts.js';
import { bringIntoView } from '../focus.js';
import { useJob, useStored } from '../hooks.js';
import type { Overview } from '../worker/lab.js';
import { Editor } from './editor.js';
import { Claim, Formula } from './findings.js';
import { EXAMPLES } from './lab-examples.js';
import { LabReference } from './lab-reference.js';
import { Outcomes } from './outcomes.js';
import { Copy, InputBox, type PageProps, Problem, Status } from './parts.js';
import { Play } from './play.js';
import { Shelf } from './shelf.js';

const channel = new Channel();

function Playground({ rules, overview }: { rules: { source: string }; overview: Overview }): JSX.Element {
  // A start is kept for each way of declaring the inputs, since it would mean nothing to another.
  const [input = overview.example, setInput] = useStored(`lab-start:${overview.names}`);
  const [side, setSide] = useStored('lab-side');
  const [played, setPlayed] = useState<{ input: string; moves?: string }>();
  const set = ({ as, moves }: { as?: Player; moves?: string }): void => {
    if (as) setSide(as);
    setPlayed({ input, moves });
  };
  return (
    <div>
      <h2>Play it</h2>
      <InputBox takes={overview.takes} text={input} set={setInput} />
      <Play
        channel={channel}
        game={rules}
        input={input}
        side={side === 'bob' ? side : 'alice'}
        moves={played?.input === input ? played.moves : undefined}
        set={set}
        hidden={false}
      />
    </div>
  );
}

export function Lab({ address, amend }: PageProps): JSX.Element {
  const draft = useDraft('lab', Object.values(EXAMPLES));
  const [isSharing, setSharing] = useState(false);
  const results = useRef<HTMLDivElement>(null);
  const [running, run] = useState<{ source: string }>();
  const editing = useRef(false);
  const job = useJob(
    running && (async (signal) => ({ rules: running, overview: await channel.call('overview', [running], signal, 8) })),
    [running],
  );
  useEffect(() => {
    document.title = 'Lab · whowins';
  }, []);
  // Rules from a link leave the draft alone until they are changed. Then they become the draft.
  const isLinked = address.rules !== undefined;
  const source = address.rules ?? draft.text ?? Object.values(EXAMPLES)[0];
  const replace = (text: string): void => {
    editing.current = isLinked;
    draft.replace(text);
    if (isLinked) amend({ rules: undefined });
  };
  // Results do not stay under other rules that arrive by a link or by Back.
  useEffect(() => {
    if (!editing.current) run((rules) => (rules?.source === source ? rules : undefined));
    editing.current = false;
  }, [address]);
  const result = job.busy ? undefined : job.value;
  useEffect(() => {
    if (running?.source === source && !job.busy) bringIntoView(results.current, results.current?.nextElementSibling);
  }, [job.busy]);
  const link = location.href.split('#')[0] + linkTo({ game: 'lab', rules: source });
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
            <button key={title} type="button" class="chip" aria-pressed={text === source} onClick={() => replace(text)}>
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
        <Editor
          label="The rules’ code"
          faultLine={running?.source === source ? job.line : undefined}
          text={source}
          set={isLinked ? replace : draft.edit}
          run={() => run({ source })}
        />
        <p class="row">
          <button type="button" class="primary" onClick={() => run({ source })}>
            Run
          </button>
          <button type="button" aria-expanded={isSharing} onClick={() => setSharing(!isSharing)}>
            Make a link
          </button>
          <Copy text={source} label="Copy the rules" />
          {result && result.rules.source !== source && (
            <span class="muted">The results below are for the rules as they were last run.</span>
          )}
        </p>
        {isSharing && (
          <div class="field">
            <label for="link">A link to these rules</label>
            <input
              id="link"
              type="text"
              readOnly
              value={link}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
            <p>
              <Copy text={link} label="Copy the link" />
            </p>
          </div>
        )}
        <Shelf draft={draft} restore={replace} />
        <LabReference />
      </section>
      <div ref={results} class="results">
        <Status job={job} doing="Running" />
        {result?.overview.warnings.map((warning) => (
          <Problem key={warning}>{warning}</Problem>
        ))}
      </div>
      {result && (
        <div class="columns">
          <div>
            <Formula rules={result.rules} />
            <Claim rules={result.rules} names={result.overview.names} />
          </div>
          <div>
            <h2>{result.overview.map ? 'Map of wins and losses' : 'The first positions'}</h2>
            <Outcomes overview={result.overview} />
          </div>
        </div>
      )}
      {result && <Playground {...result} />}
    </>
  );
}
