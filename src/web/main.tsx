import { type JSX, render } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { linkTo, useAddress } from './address.js';
import { shared } from './channel.js';
import { useJob } from './hooks.js';
import { GamePage } from './views/game.js';
import { FEATURED, Home } from './views/home.js';
import { lazy } from './views/parts.js';
import './styles/base.css';
import './styles/views.css';
import './styles/boards.css';

const Lab = lazy(() => import('./views/lab.js').then((module) => module.Lab));

function MoreGames({ current }: { current: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const games = useJob(isOpen ? () => shared.call('menu', []) : undefined, [isOpen]).value ?? [];
  const menu = useRef<HTMLDetailsElement>(null);
  const isHere = !['', 'lab', ...FEATURED.map(({ name }) => name)].includes(current);
  useEffect(() => {
    const close = (event: Event): void => {
      const details = menu.current;
      const isEscape = event instanceof KeyboardEvent && event.key === 'Escape';
      const within = event.type === 'click' ? details?.firstElementChild : details;
      const isAway = event.type !== 'keydown' && !(event.target instanceof Node && within?.contains(event.target));
      if (!details?.open || !(isEscape || isAway)) return;
      details.open = false;
      if (isEscape) details.querySelector('summary')?.focus();
    };
    for (const type of ['click', 'keydown', 'focusin', 'hashchange']) addEventListener(type, close);
  }, []);
  return (
    <details class="menu" ref={menu} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary aria-current={isHere || undefined}>More games</summary>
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
  // An address may name a game by its number or its title.
  const [known, setKnown] = useState<{ asked: string; name: string }>();
  const current = known?.asked === address.game ? known.name : address.game;
  const link = ({ name: game, title }: { name: string; title: string }): JSX.Element => (
    <a key={game} href={linkTo({ game })} aria-current={game === current ? 'page' : undefined}>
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
          <MoreGames current={current} />
          {link({ name: 'lab', title: 'Lab' })}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        {address.game === '' ? (
          <Home />
        ) : address.game === 'lab' ? (
          <Lab address={address} amend={amend} />
        ) : (
          <GamePage
            key={address.game}
            address={address}
            amend={amend}
            onName={(name) => setKnown({ asked: address.game, name })}
          />
        )}
      </main>
      <footer>
        Alice always moves first. Everything here is worked out in your browser, and nothing is sent anywhere.
      </footer>
    </>
  );
}

render(<App />, document.getElementById('app') as HTMLElement);
