// The number, its divisors, and a strip of won and lost positions with the moves as arcs.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Scroller } from '../views/parts.js';
import type { Scene, StripCell } from '../worker/scenes.js';

const TOP = 78;
const GAP = 18;
const MOST_DIVISORS = 24;

function Strip({ cells, plain }: { cells: readonly StripCell[]; plain: boolean }): JSX.Element {
  const drawing = useRef<SVGSVGElement>(null);
  // The present position is at the right end.
  useLayoutEffect(() => drawing.current?.parentElement?.scrollTo(1e6, 0), [cells]);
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
    <svg ref={drawing} class="strip" width={edge} height={TOP + 70} role="img" aria-label={`Positions: ${words}`}>
      {cells.map(({ label, wins, afterGap, divisor, chosen }, i) => {
        const x = centres[i];
        const height = 14 + (58 * (here - x)) / farthest;
        return (
          <g key={label} class={plain ? 'plain' : `${wins ? 'won' : 'lost'} ${chosen ? 'chosen' : ''}`}>
            {divisor && (
              <path d={`M${here},${TOP}C${here},${TOP - height * 1.33} ${x},${TOP - height * 1.33} ${x},${TOP - 7}`} />
            )}
            {divisor && <polygon points={`${x - 4},${TOP - 9} ${x + 4},${TOP - 9} ${x},${TOP - 1}`} />}
            {divisor && divisor.length < 7 && (
              <text class="arc" x={x} y={TOP + 60}>
                −{divisor}
              </text>
            )}
            {afterGap && (
              <text x={x - width / 2 - GAP / 2 - 2} y={TOP + 24}>
                …
              </text>
            )}
            <rect class={x === here ? 'here' : undefined} x={x - width / 2} y={TOP} width={width} height={48} rx={8} />
            <text x={x} y={TOP + (plain ? 24 : 17)}>
              {label}
            </text>
            {!plain && (
              <text class="mark" x={x} y={TOP + 35}>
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
      {!plain && (
        <figcaption>
          Won or lost for the player to move there. Solid arcs win and dashed arcs lose
          {strip.some(({ chosen }) => chosen) && '; the thick one is the move'}.
        </figcaption>
      )}
    </figure>
  );
}
