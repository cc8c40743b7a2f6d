// The board while it is the person's turn, and the other ways to choose a move.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Place, Stretch } from '../../rules/board.js';
import { messageOf } from '../../rules/errors.js';
import type { Player } from '../../rules/types.js';
import { Board } from '../boards/board.js';
import type { Action, Hint, Table } from '../worker/playing.js';
import type { Offer } from '../worker/scenes.js';
import { Moves, PlaceForm, TypedMove } from './moves.js';
import { Problem } from './parts.js';
import { Selector } from './selector.js';

interface ChooserProps {
  readonly table: Table;
  readonly side: Player;
  readonly hints: boolean;
  act(action: Action): void;
  rate(typed: string, signal?: AbortSignal): Promise<Hint>;
  offersAt(place: Place): Promise<Offer[]>;
}

export function Chooser({ table, side, hints, act, rate, offersAt }: ChooserProps): JSX.Element {
  const { scene, options, all, typing, best } = table;
  const [choice, setChoice] = useState<{ id: string; offers: readonly Offer[] }>();
  const [pointed, point] = useState<readonly Stretch[]>();
  const [refusal, setRefusal] = useState<string>();
  const choices = useRef<HTMLDivElement>(null);
  useEffect(() => choices.current?.querySelector('button')?.focus(), [choice]);
  const refuse = (error: unknown): void => setRefusal(messageOf(error));
  const pick = (id: string, offers: readonly Offer[]): void => {
    setRefusal(undefined);
    if (offers.length === 1) act(offers[0].action);
    else setChoice({ id, offers });
  };
  // An underscore separates the moves in an address, and in a number it means nothing.
  const type = (text: string): void => void rate(text).then(() => act(`t${text.replaceAll('_', '')}`), refuse);
  const isWord = scene.kind === 'word';
  const isOnBoard = 'groups' in scene && scene.groups.some(({ cells }) => cells.some(({ offers }) => offers?.length));
  return (
    <>
      {isWord ? (
        <Selector board={scene} side={side} hints={hints} act={type} rate={rate} />
      ) : (
        <Board scene={scene} plain={!hints} picking={{ picked: choice?.id, pick, point, pointed }} />
      )}
      <div ref={choices}>
        {choice && <Moves key={choice.id} title="Which move?" options={choice.offers} act={act} point={point} />}
      </div>
      {isOnBoard && !choice && (
        <p class="muted">
          {scene.kind === 'heaps' ? 'Pick a ringed stone to take it and those before it.' : 'Pick a raised tile.'} Keys:
          arrows, Enter.
        </p>
      )}
      {!isWord && !all && typing && <TypedMove help={typing} act={type} />}
      {'groups' in scene && !scene.isWhole && !(typing && !all) && (
        <PlaceForm
          scene={scene}
          go={(place) => void offersAt(place).then((offers) => pick(place.join('.'), offers), refuse)}
        />
      )}
      {refusal && <Problem>{refusal}</Problem>}
      {(!isWord || hints) && options.length > 0 && (
        <Moves title={all ? 'Your moves' : 'Some of your moves'} options={options} act={act} point={point} />
      )}
      {(best || (!all && !isWord)) && (
        <p>
          <button type="button" data-move onClick={() => act('b')}>
            Play the best move{best && `: ${best}`}
          </button>
        </p>
      )}
    </>
  );
}
