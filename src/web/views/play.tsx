import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../rules/errors.js';
import { nameOf, type Player } from '../../rules/types.js';
import { Board } from '../boards/board.js';
import type { Channel } from '../channel.js';
import { useJob } from '../hooks.js';
import type { GameRef } from '../worker/games.js';
import type { Action, Match, Table } from '../worker/playing.js';
import { Moves, TypedMove } from './moves.js';
import { Choice, Problem, Status, Switch, Turns, Who } from './parts.js';
import { Selector } from './selector.js';

interface PlayProps {
  readonly channel: Channel;
  readonly game: GameRef;
  readonly input: string;
  readonly side: Player;
  setSide(side: Player): void;
  readonly hidden: boolean;
}

function Headline({ table: { end, history, points }, side }: { table: Table; side: Player }): JSX.Element {
  const last = history.at(-1);
  const outcome =
    end?.winner === 'draw' ? 'A draw' : end?.winner === side ? 'You win' : end && `${nameOf(end.winner)} wins`;
  return (
    <>
      <h2 class={`verdict ${end?.winner ?? ''}`}>{outcome ?? 'Your turn'}</h2>
      {last && last.player !== side && (
        <p>
          <Who player={last.player} /> chose to {last.text}.
        </p>
      )}
      {points && <p>Points: {points}</p>}
      {end && <p>{end.review}</p>}
    </>
  );
}

export function Play({ channel, game, input, side, setSide, hidden }: PlayProps): JSX.Element {
  const key = JSON.stringify([game, input, side]);
  const [played, setPlayed] = useState({ key, actions: [] as Action[] });
  const [wantsHints, setHints] = useState(false);
  const [refusal, setRefusal] = useState<{ state: string; message: string }>();
  const status = useRef<HTMLDivElement>(null);
  const actions = played.key === key ? played.actions : [];
  const match: Match = { game, input, side, actions };
  const hints = wantsHints && !hidden;
  const state = key + JSON.stringify(actions);
  const job = useJob(
    async (signal) => ({ ...(await channel.call('play', [match, hints], signal)), state }),
    [state, hints],
  );
  const table = job.value;
  const go = (next: Action[]): void => {
    setRefusal(undefined);
    setPlayed({ key, actions: next });
  };
  // Until the answer to the last move has come, the moves on screen belong to an older position.
  const act = (action: Action): void => {
    if (table?.state !== state) return;
    if (typeof action !== 'string') go([...actions, action]);
    else
      channel.call('preview', [match, action]).then(
        () => go([...actions, action]),
        (error) => setRefusal({ state, message: messageOf(error) }),
      );
  };
  // The button that made a move is gone afterwards, and would take the keyboard's place with it.
  useEffect(() => {
    if (actions.length > 0 && document.activeElement === document.body) status.current?.focus({ preventScroll: true });
  }, [table]);

  return (
    <section class="card" aria-label="Play">
      <div class="row toolbar">
        <Choice label="Play as" options={{ alice: 'Alice', bob: 'Bob' }} value={side} set={setSide} />
        {!hidden && <Switch label="Hints" on={hints} set={setHints} />}
        <span class="row push">
          <button type="button" aria-disabled={actions.length === 0} onClick={() => go(actions.slice(0, -1))}>
            Undo
          </button>
          <button type="button" aria-disabled={actions.length === 0} onClick={() => go([])}>
            Restart
          </button>
        </span>
      </div>
      <div role="status" ref={status} tabIndex={-1}>
        {table && <Headline table={table} side={side} />}
      </div>
      {table &&
        (table.scene.kind === 'word' && !table.end ? (
          <Selector
            key={table.state}
            board={table.scene}
            side={side}
            act={act}
            hints={hints}
            rate={(typed, signal) => channel.call('preview', [match, typed], signal)}
          />
        ) : (
          <Board scene={table.scene} plain={!hints && !table.end} choosing={!table.end} />
        ))}
      {table && !table.end && (
        <>
          {(table.scene.kind !== 'word' || hints) && <Moves key={`listed ${table.state}`} table={table} act={act} />}
          {table.typing && !table.all && table.scene.kind !== 'word' && (
            <TypedMove key={`typed ${table.state}`} help={table.typing} act={act} />
          )}
          {(table.best || (!table.all && !table.typing)) && (
            <p>
              <button type="button" onClick={() => act(null)}>
                Play the best move{table.best && `: ${table.best}`}
              </button>
            </p>
          )}
        </>
      )}
      {refusal?.state === state && <Problem>{refusal.message}</Problem>}
      <Status job={job} doing="Thinking" />
      {table && table.history.length > 0 && (
        <>
          <h3>{table.end ? 'Review' : 'So far'}</h3>
          <Turns turns={table.history} marked={table.end?.blunder} />
        </>
      )}
    </section>
  );
}
