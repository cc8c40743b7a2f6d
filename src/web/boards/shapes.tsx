// The boards that games share, by the shape of their positions.
import type { JSX } from 'preact';
import { show } from '../../common/text.js';

export const Empty = (): JSX.Element => <span class="empty">nothing is left</span>;

export const Row = ({ values }: { values: readonly (number | string)[] }): JSX.Element => (
  <div class="tiles">
    {values.length === 0 && <Empty />}
    {values.map((value, i) => (
      <span key={i} class="tile">
        {value}
      </span>
    ))}
  </div>
);

const MOST_STONES = 40;

export const Heaps = ({ heaps }: { heaps: readonly number[] }): JSX.Element => (
  <div class="heaps">
    {heaps.length === 0 && <Empty />}
    {heaps.map((heap, i) => (
      <div key={i} class="heap">
        {heap > MOST_STONES && <small>and more</small>}
        <div class="stones">
          {Array.from({ length: Math.min(Number(heap), MOST_STONES) }, (_, j) => (
            <i key={j} />
          ))}
        </div>
        <b>{show(heap, 24)}</b>
        {heaps.length > 1 && <small>no. {i + 1}</small>}
      </div>
    ))}
  </div>
);

/** Nodes on a circle. */
export function Graph({
  edges,
  tokens,
}: {
  edges: readonly (readonly number[])[];
  tokens: Readonly<Record<string, number>>;
}): JSX.Element {
  const radius = Math.max(90, edges.length * 7);
  const point = (node: number, distance = radius): [number, number] => {
    const angle = (2 * Math.PI * node) / edges.length;
    return [distance * Math.sin(angle), -distance * Math.cos(angle)];
  };
  const [wide, high] = [radius + 85, radius + 48];
  return (
    <svg class="graph" viewBox={`${-wide} ${-high} ${2 * wide} ${2 * high}`} aria-hidden="true">
      <path d={edges.flatMap((next, from) => next.map((to) => `M${point(from)}L${point(to)}`)).join('')} />
      {edges.map((_, node) => {
        const here = Object.keys(tokens).filter((name) => tokens[name] === node);
        const [[x, y], [outX, outY]] = [point(node), point(node, radius + 34)];
        return (
          <g key={node} class={here.length > 0 ? 'taken' : undefined}>
            <circle cx={x} cy={y} r={16} />
            <text x={x} y={y}>
              {node}
            </text>
            <text class="token" x={outX * 1.12} y={outY}>
              {here.join(' + ')}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
