import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalized, plural } from '../../common/text.js';
import { linkTo } from '../address.js';
import { Channel, shared } from '../channel.js';
import { useJob, useStored } from '../hooks.js';
import type { Judgement, Language } from '../worker/coding.js';
import { Editor, Unsaved } from './editor.js';
import { Choice, Status, Turns } from './parts.js';

const judging = new Channel();

function Report({
  game,
  judgement: { verdict, cases, message, failure },
}: {
  game: string;
  judgement: Judgement;
}): JSX.Element {
  const accepted = verdict === 'accepted';
  const facts = failure && [
    ['Smallest input found', failure.input],
    ['Expected', failure.expected],
    ...(failure.actual ? [['Your answer', failure.actual]] : []),
  ];
  return (
    <>
      <h2 class={`verdict ${accepted ? 'win' : 'loss'}`}>
        {accepted ? '✓' : '✗'} {capitalized(verdict.replace('-', ' '))}
      </h2>
      {accepted && (
        <p>
          It gave the right answer on all {plural(cases, 'case')}. {message}
        </p>
      )}
      {message && !accepted && <pre class="message">{message}</pre>}
      {failure && (
        <>
          <dl class="facts">
            {facts?.map(([label, value]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          <p>
            <a class="button primary" href={linkTo({ game, view: 'play', input: failure.typed, as: failure.side })}>
              Play this input
            </a>
          </p>
          {failure.turns.length > 0 && <h3>Perfect play</h3>}
          <Turns turns={failure.turns.slice(0, 12)} />
          {failure.turns.length > 12 && <p class="muted">… and play goes on.</p>}
        </>
      )}
    </>
  );
}

export function Code({ game, limits }: { game: string; limits: readonly string[] }): JSX.Element {
  const [chosen, setLanguage] = useStored('language');
  const language: Language = chosen === 'typescript' ? chosen : 'javascript';
  const [draft, setDraft, saved] = useStored(`code:${game}:${language}`);
  const starter = useJob(async () => ({ language, text: await shared.call('starter', [game, language]) }), [language]);
  const [submitted, submit] = useState<{ source: string; language: Language }>();
  const job = useJob(
    submitted && ((signal) => judging.call('judge', [game, submitted.source, submitted.language], signal, 90)),
    [submitted],
  );
  const empty = starter.value?.language === language ? starter.value.text : undefined;
  const source = draft ?? empty;
  const run = (): void => submit({ source: source ?? '', language });
  return (
    <>
      <section class="card" aria-label="Your solution">
        <div class="row toolbar">
          <Choice
            label="Language"
            options={{ javascript: 'JavaScript', typescript: 'TypeScript' }}
            value={language}
            set={setLanguage}
          />
          <span class="row push">
            <button type="button" onClick={() => empty && setDraft(empty)}>
              Start over
            </button>
            <button type="button" class="primary" onClick={run}>
              Run
            </button>
          </span>
        </div>
        {source === undefined ? (
          <Status job={starter} />
        ) : (
          <Editor key={language} label="Your solution’s code" text={source} set={setDraft} run={run} />
        )}
        <p class="muted">{limits.join(' ')} Ctrl+Enter runs it.</p>
        {!saved && <Unsaved />}
      </section>
      <section class={submitted ? 'card' : undefined} aria-label="Verdict" aria-live="polite">
        <Status job={job} doing="Judging" />
        {job.value && !job.busy && <Report game={game} judgement={job.value} />}
      </section>
    </>
  );
}
