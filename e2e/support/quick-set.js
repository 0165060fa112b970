// The shortest real game, for tests of what surrounds one: SET, with known sets on top of the deck.

export const sets = [
  ["0000", "1111", "2222"],
  ["0001", "1112", "2220"],
];

/** Options under which the game ends when someone has found `target` sets. */
export const upTo = (target) => ({ deck: sets.flat(), target });
