// The first positions of a game, as a table or, for two integers, as a map.
import type { JSX } from 'preact';
import { capitalized } from '../../common/text.js';
import type { Overview } from '../worker/lab.js';
import { Scroller } from './parts.js';

const MARKS = { alice: '·', bob: 'B', draw: '=' };

function Grid({ names: [down, across], map = [] }: Overview): JSX.Element {
  const [rows, tops] = ([0, 1] as const).map((i) => [...new Set(map.map((cell) => cell[i]))].sort((a, b) => a - b));
  const winners = new Map(map.map(([row, top, winner]) => [`${row},${top}`, winner]));
  return (
    <table class="map">
      <tr>
        <td />
        {tops.map((top) => (
          <th key={top} scope="col">
            {top}
          </th>
        ))}
      </tr>
      {rows.map((row) => (
        <tr key={row}>
          <th scope="row">{row}</th>
          {tops.map((top) => {
            const winner = winners.get(`${row},${top}`);
            return (
              <td key={top} class={winner} title={`${down} = ${row}, ${across} = ${top}`}>
                {winner && MARKS[winner]}
              </td>
            );
          })}
        </tr>
      ))}
    </table>
  );
}

function Rows({ names, rows = [] }: Overview): JSX.Element {
  const figures = (['score', 'grundy'] as const).filter((key) => rows.some((row) => row[key] !== null));
  return (
    <table class="rows">
      <tr>
        {[
          ...names,
          'Winner',
          ...figures.map(capitalized),
          figures.includes('score') ? 'Best moves' : 'Winning moves',
        ].map((title) => (
          <th key={title} scope="col">
            {title}
          </th>
        ))}
      </tr>
      {rows.map((row) => (
        <tr key={String(row.cells)}>
          {row.cells.map((cell, i) => (
            <td key={i}>{cell}</td>
          ))}
          <td class={`who ${row.winner}`}>{capitalized(row.winner)}</td>
          {figures.map((key) => (
            <td key={key}>{row[key]}</td>
          ))}
          <td>
            {[
              ...row.moves.slice(0, 3).map(({ text }) => text),
              ...(row.moves.length > 3 || !row.allMoves ? ['…'] : []),
            ].join(', ')}
          </td>
        </tr>
      ))}
    </table>
  );
}

export const Outcomes = ({ overview }: { overview: Overview }): JSX.Element => (
  <div class="card">
    <Scroller label="Who wins each position">{overview.map ? <Grid {...overview} /> : <Rows {...overview} />}</Scroller>
    {overview.map && (
      <p class="muted">
        {overview.names[0]} runs down and {overview.names[1]} across. B: Bob wins. A dot: Alice wins.
        {overview.map.some(([, , winner]) => winner === 'draw') && ' An equals sign: a draw.'}
      </p>
    )}
  </div>
);
