import { type JSX, render } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { linkTo, useAddress } from './address.js';
import { shared } from './channel.js';
import { useJob } from './hooks.js';
import { GamePage } from './views/game.js';
import { lazy } from './views/parts.js';
import './styles/base.css';
import './styles/views.css';
import './styles/boards.css';

const Lab = lazy(() => import('./views/lab.js').then((module) => module.Lab));

const FEATURED = [
  ['divisor', 'Divisor Game'],
  ['vowels', 'Vowels Game'],
];

function MoreGames({ current }: { current: string }): JSX.Element {
  const games = useJob(() => shared.call('menu', []), []).value ?? [];
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const close = (event: Event): void => {
      const details = menu.current;
      const isEscape = event instanceof KeyboardEvent && event.key === 'Escape';
      const isAway = event.type === 'click' && !(event.target as Element).closest('summary');
      if (!details?.open || !(isEscape || isAway)) return;
      details.open = false;
      if (isEscape) details.querySelector('summary')?.focus();
    };
    for (const type of ['click', 'keydown']) addEventListener(type, close);
  }, []);
  return (
    <details class="menu" ref={menu}>
      <summary>More games</summary>
      <ul>
        {games.slice(FEATURED.length).map(({ name, title, number }) => (
          <li key={name}>
            <a href={linkTo({ game: name })} aria-current={name === current ? 'page' : undefined}>
              {title} <small>{number}</small>
            </a>
          </li>
        ))}
      </ul>
    </details>
  );
}

function App(): JSX.Element {
  const [address, amend] = useAddress();
  const main = useRef<HTMLElement>(null);
  const shown = useRef(address.game);
  // Another game is another page, which starts at its top for the eye and for the keyboard.
  useEffect(() => {
    if (shown.current === address.game) return;
    shown.current = address.game;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [address.game]);
  const link = ([game, title]: string[]): JSX.Element => (
    <a key={game} href={linkTo({ game })} aria-current={game === address.game ? 'page' : undefined}>
      {title}
    </a>
  );
  return (
    <>
      <header class="top">
        <a class="brand" href="#/">
          whowins
        </a>
        <nav aria-label="Games">
          {FEATURED.map(link)}
          <MoreGames current={address.game} />
          {link(['lab', 'Lab'])}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        {address.game === 'lab' ? (
          <Lab address={address} amend={amend} />
        ) : (
          <GamePage key={address.game} address={address} amend={amend} />
        )}
      </main>
      <footer>
        Alice always moves first. Everything here is worked out in your browser, and nothing is sent anywhere.
      </footer>
    </>
  );
}

render(<App />, document.getElementById('app') as HTMLElement);
