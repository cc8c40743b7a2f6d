// A plain solver that shares no code with the product. It lists every state and repeats passes until none changes.
export const other = (player) => (player === 'alice' ? 'bob' : 'alice');

const sorted = (_key, value) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

export const keyOf = (position) => JSON.stringify(position, sorted);

export const movesOf = (rules, position, player) =>
  rules.result?.(position, player) ? [] : [...rules.moves(position, player)];

/** Gives a function from a position and a player to `{ winner, turns }`, for all that the starts can reach. */
export function plainOutcomes(rules, starts) {
  const states = new Map();
  const stateOf = (position, player) => {
    const key = player + keyOf(position);
    if (!states.has(key)) states.set(key, { position, player });
    return states.get(key);
  };
  for (const start of starts) for (const player of ['alice', 'bob']) stateOf(start, player);
  for (const state of states.values()) {
    const { position, player } = state;
    state.next = movesOf(rules, position, player).map((to) => stateOf(to, other(player)));
    const winner = rules.result?.(position, player) ?? (rules.misere ? player : other(player));
    if (state.next.length === 0 && winner !== 'draw') state.outcome = { winner, turns: 0 };
  }
  for (let turns = 1; ; turns++) {
    const decided = [];
    for (const state of states.values()) {
      const { outcome, next, player } = state;
      if (outcome || next.length === 0) continue;
      if (next.some((to) => to.outcome?.winner === player)) decided.push([state, player]);
      else if (next.every((to) => to.outcome)) decided.push([state, other(player)]);
    }
    if (decided.length === 0) break;
    for (const [state, winner] of decided) state.outcome = { winner, turns };
  }
  return (position, player) => states.get(player + keyOf(position)).outcome ?? { winner: 'draw' };
}

function remembering(work) {
  const known = new Map();
  return function recall(...args) {
    const key = keyOf(args);
    if (!known.has(key)) known.set(key, work(recall, ...args));
    return known.get(key);
  };
}

/** Grundy values of an impartial game without cycles. */
export const plainGrundy = (rules) =>
  remembering((grundy, position) => {
    const values = new Set(movesOf(rules, position, 'alice').map((to) => grundy(to)));
    let least = 0;
    while (values.has(least)) least++;
    return least;
  });

/** Alice's total minus Bob's, in a game without cycles. */
export const plainScore = (rules) =>
  remembering((score, position, player) => {
    const sign = player === 'alice' ? 1 : -1;
    const totals = movesOf(rules, position, player).map(
      (to) => sign * rules.points(position, to, player) + score(to, other(player)),
    );
    return totals.length === 0 ? 0 : (sign > 0 ? Math.max : Math.min)(...totals) + 0;
  });
