/** What LeetCode gives a JavaScript solution: each package, and its globals. `_` is the package itself. */
export const SUPPLIED = {
  lodash: ['_'],
  '@datastructures-js/priority-queue': ['PriorityQueue', 'MinPriorityQueue', 'MaxPriorityQueue'],
  '@datastructures-js/queue': ['Queue'],
  '@datastructures-js/deque': ['Deque'],
};

/** The packages that a source may be using. Loading the others would only cost time. */
export const packagesFor = (source: string): (keyof typeof SUPPLIED)[] =>
  (Object.keys(SUPPLIED) as (keyof typeof SUPPLIED)[]).filter(
    (name) => source.includes(name) || SUPPLIED[name].some((global) => new RegExp(`\\b${global}\\s*[.(]`).test(source)),
  );
