// The page's worker. Everything that knows about games runs here, where it can be stopped.
import { messageOf } from '../../rules/errors.js';
import { describeFault } from './games.js';
import { about, menu, solve } from './solving.js';

type Jobs<Module> = {
  [Name in keyof Module]: Module[Name] extends (...args: infer A) => infer R
    ? (...args: A) => Promise<Awaited<R>>
    : never;
};

/** A job whose code is fetched when it is first asked for. */
const later = <Module, Name extends keyof Module>(load: () => Promise<Module>, name: Name): Jobs<Module>[Name] =>
  (async (...args: unknown[]) =>
    ((await load())[name] as (...args: unknown[]) => unknown)(...args)) as Jobs<Module>[Name];

const playing = () => import('./playing.js');
const coding = () => import('./coding.js');
const lab = () => import('./lab.js');

const jobs = {
  menu,
  about,
  solve,
  walk: later(() => import('./walking.js'), 'walk'),
  play: later(playing, 'play'),
  preview: later(playing, 'preview'),
  starter: later(coding, 'starter'),
  judge: later(coding, 'judge'),
  overview: later(lab, 'overview'),
  discover: later(lab, 'discover'),
  check: later(lab, 'check'),
};

export type Api = typeof jobs;

export interface Request {
  readonly id: number;
  readonly name: keyof Api;
  readonly args: unknown[];
}

export type Response = { readonly id: number } & ({ readonly value: unknown } | { readonly error: string });

// Rules from the lab run in this scope, and could replace the global.
const post = self.postMessage.bind(self) as (response: Response) => void;

self.addEventListener('message', async ({ data: { id, name, args } }: MessageEvent<Request>) => {
  try {
    post({ id, value: await (jobs[name] as (...args: unknown[]) => unknown)(...args) });
  } catch (error) {
    post({ id, error: describeFault(error) + messageOf(error) });
  }
});
