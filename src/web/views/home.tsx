// The front page: what this is, the two core games, and all the others.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { linkTo } from '../address.js';
import { shared } from '../channel.js';
import { useJob } from '../hooks.js';
import { Status } from './parts.js';

export const FEATURED = [
  {
    name: 'divisor',
    title: 'Divisor Game',
    number: 1025,
    pitch: 'Take turns to subtract a divisor from a number. Who is left without a move?',
  },
  {
    name: 'vowels',
    title: 'Vowels Game',
    number: 3227,
    pitch: 'Alice deletes a piece with an odd number of vowels, and Bob one with an even number. Who runs out?',
  },
];

export function Home(): JSX.Element {
  const job = useJob(() => shared.call('menu', []), []);
  const [query, setQuery] = useState('');
  useEffect(() => {
    document.title = 'whowins: who wins, how, and why';
  }, []);
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const found = job.value
    ?.slice(words.length > 0 ? 0 : FEATURED.length)
    .filter((game) => words.every((word) => Object.values(game).join(' ').toLowerCase().includes(word)));
  return (
    <>
      <h1>Who wins, how, and why</h1>
      <p class="lead">
        Exact answers for “Alice and Bob” games from interviews and contests. See the winning move and the reasoning,
        play a perfect opponent, and have your own solution judged.
      </p>
      <div class="columns">
        {FEATURED.map(({ name, title, number, pitch }) => (
          <section key={name} class="card" aria-label={title}>
            <h2 class="verdict">
              {title} <small>LeetCode {number}</small>
            </h2>
            <p>{pitch}</p>
            <p class="row">
              <a class="button primary" href={linkTo({ game: name })}>
                Solve it
              </a>
              <a class="button" href={linkTo({ game: name, view: 'play' })}>
                Play it
              </a>
              <a class="button" href={linkTo({ game: name, view: 'code' })}>
                Code it
              </a>
            </p>
          </section>
        ))}
      </div>
      <h2>All the other games</h2>
      <div class="field">
        <label for="search">
          Search <small>by name, LeetCode number or rule</small>
        </label>
        <input
          id="search"
          type="search"
          autocomplete="off"
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
      </div>
      <Status job={job} doing="Loading" />
      <ul class="catalogue">
        {found?.map(({ name, title, number, summary }) => (
          <li key={name}>
            <a class="name" href={linkTo({ game: name })}>
              {title}
            </a>{' '}
            <small>{number}</small>
            <div class="muted">{summary}</div>
          </li>
        ))}
      </ul>
      <p role="status">
        {found?.length === 0 ? 'No game matches.' : 'Is yours not here?'} Write its moves in the{' '}
        <a href={linkTo({ game: 'lab' })}>lab</a>, and get its formula.
      </p>
    </>
  );
}
