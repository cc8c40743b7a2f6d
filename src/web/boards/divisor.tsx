// The number, its divisors, and a strip of won and lost positions with the moves as arcs.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Scroller } from '../views/parts.js';
import type { Scene, StripCell } from '../worker/scenes.js';

const ARCS = 78;
const GAP = 18;
const MOST_DIVISORS = 24;

function Strip({ cells, plain }: { cells: readonly StripCell[]; plain: boolean }): JSX.Element {
  const drawing = useRef<SVGSVGElement>(null);
  // The present position is at the right end. Where the strip must scroll, the end of the move matters more.
  useLayoutEffect(() => {
    const frame = drawing.current?.parentElement;
    frame?.scrollTo(1e6, 0);
    const target = frame?.querySelector('.chosen rect');
    if (frame && target)
      frame.scrollBy(target.getBoundingClientRect().left - frame.getBoundingClientRect().left - 4, 0);
  }, [cells]);
  const top = cells.length > 1 ? ARCS : 2;
  const width = Math.max(40, 14 + 9 * Math.max(...cells.map(({ label }) => label.length)));
  let edge = 0;
  const centres = cells.map(({ afterGap }) => {
    edge += width + 4 + (afterGap ? GAP : 0);
    return edge - width / 2 - 2;
  });
  const here = centres[centres.length - 1];
  const farthest =
    here -
    centres[
      Math.max(
        0,
        cells.findIndex(({ divisor }) => divisor),
      )
    ];
  const words = cells.map(({ label, wins }) => (plain ? label : `${label} ${wins ? 'won' : 'lost'}`)).join(', ');
  return (
    <svg
      ref={drawing}
      class="strip"
      viewBox={`0 0 ${edge} ${top + 70}`}
      style={{ width: `${edge / 16}em` }}
      role="img"
      aria-label={`Positions: ${words}`}
    >
      {cells.map(({ label, wins, afterGap, divisor, chosen }, i) => {
        const x = centres[i];
        const height = 14 + (58 * (here - x)) / farthest;
        return (
          <g key={label} class={plain ? 'plain' : `${wins ? 'won' : 'lost'} ${chosen ? 'chosen' : ''}`}>
            {divisor && (
              <path d={`M${here},${top}C${here},${top - height * 1.33} ${x},${top - height * 1.33} ${x},${top - 7}`} />
            )}
            {divisor && <polygon points={`${x - 4},${top - 9} ${x + 4},${top - 9} ${x},${top - 1}`} />}
            {divisor && divisor.length < 7 && (
              <text class="arc" x={x} y={top + 60}>
                −{divisor}
              </text>
            )}
            {afterGap && (
              <text x={x - width / 2 - GAP / 2 - 2} y={top + 24}>
                …
              </text>
            )}
            <rect class={x === here ? 'here' : undefined} x={x - width / 2} y={top} width={width} height={48} rx={8} />
            <text x={x} y={top + (plain ? 24 : 17)}>
              {label}
            </text>
            {!plain && (
              <text class="mark" x={x} y={top + 35}>
                {wins ? 'won' : 'lost'}
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}

export function DivisorBoard({
  scene,
  plain,
  choosing,
}: {
  scene: Scene & { kind: 'divisor' };
  plain: boolean;
  choosing: boolean;
}): JSX.Element {
  const { n, divisors, all, strip } = scene;
  return (
    <figure class="board">
      <p class="row">
        <span class="number">{n}</span>
        {!choosing && (
          <span class="muted">{divisors.length === 0 ? 'has no divisor below itself' : 'is divisible by'}</span>
        )}
        {!choosing &&
          divisors.slice(0, MOST_DIVISORS).map((divisor) => (
            <span key={divisor} class="tile small">
              {divisor}
            </span>
          ))}
        {!choosing && (!all || divisors.length > MOST_DIVISORS) && (
          <span class="muted">{all ? 'and more' : 'and perhaps more'}</span>
        )}
      </p>
      <Scroller label="Positions and moves">
        <Strip cells={strip} plain={plain} />
      </Scroller>
      {!plain && strip.length > 1 && (
        <figcaption>
          Won or lost for the player to move there. Solid arcs win and dashed arcs lose
          {strip.some(({ chosen }) => chosen) && '; the thick one is the move'}.
        </figcaption>
      )}
    </figure>
  );
}
