// The page's state in its address: #/GAME/VIEW?input=…&as=bob, or #/lab?rules=…. Links must keep working.
import { useEffect, useState } from 'preact/hooks';

export const VIEWS = { solve: 'Solve', walk: 'Walk through', play: 'Play', code: 'Code' } as const;

export interface Address {
  /** A game's name or number, or "lab". */
  readonly game: string;
  readonly view?: keyof typeof VIEWS;
  readonly input?: string;
  readonly as?: string;
  readonly rules?: string;
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function read(): Address {
  const [, path, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const [game, view = ''] = path.split('/');
  const { input, as, rules } = Object.fromEntries(new URLSearchParams(query));
  return {
    game: decoded(game) || 'divisor',
    view: Object.hasOwn(VIEWS, view) ? (view as Address['view']) : undefined,
    input,
    as,
    rules,
  };
}

export function linkTo({ game, view, ...rest }: Address): string {
  const query = new URLSearchParams(
    Object.entries(rest).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
  return `#/${game}${view ? `/${view}` : ''}${query.size > 0 ? `?${query}` : ''}`;
}

/** The address, and a way to change it without a new entry in the history, for typing. */
export function useAddress(): [Address, (change: Partial<Address>) => void] {
  const [address, setAddress] = useState(read);
  useEffect(() => {
    const follow = (): void => setAddress(read());
    addEventListener('hashchange', follow);
    follow();
    return () => removeEventListener('hashchange', follow);
  }, []);
  const amend = (change: Partial<Address>): void => {
    const next = { ...address, ...change };
    setAddress(next);
    try {
      history.replaceState(null, '', linkTo(next));
    } catch {
      // Browsers limit how often and how far an address may change. The view goes on without it.
    }
  };
  return [address, amend];
}
