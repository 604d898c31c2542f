/**
 * `npm run make:stored` plays seeded games, and stores the few matches that between them hold all
 * that it met and that no released match holds.
 */
import { createMatch } from 'boardgame.io/internal';
import { randomPlay } from '../support/random-play';
import { readMatches, storedFolders, UNRELEASED, writeMatches } from './files';
import { GAMES, stepsThatWait } from './games';
import { hostMatch } from './host';

const GAMES_A_TABLE = 150;
const IN_FLIGHT = ['checkpoint', 'sealed', 'pending', 'looking', 'pile'];

/** Besides steps: each kind of prompt, each set of cards, and whatever lies between two moves. */
function featuresOf(rules, state) {
  return [
    ...state.stack.map(({ type }) => type),
    ...Object.values(rules.flow(state).active).map((kind) => `prompt ${kind}`),
    ...IN_FLIGHT.filter((field) => Object.keys(state[field] ?? {}).length > 0),
    `cards ${state.cardSet}`,
    `revision ${state.revision ?? 1}`,
  ];
}

/** The shortest way to each mix of features that is not yet `held`. */
function search(rules, { players, setupData }, held) {
  const found = new Map();
  for (let game = 0; game < GAMES_A_TABLE; game++) {
    const seed = `stored ${game}`;
    const moves = [];
    const dealt = rules.setup({ ...setupData, players, seed });
    for (const { seat, move, state } of randomPlay(rules, dealt, seed)) {
      const features = [...new Set(featuresOf(rules, state))].filter((each) => !held.has(each));
      const key = features.sort().join();
      if (moves.length < (found.get(key)?.moves.length ?? Infinity)) {
        found.set(key, { seed, features, moves: [...moves] });
      }
      moves.push({ seat, move });
    }
  }
  return [...found.values()].sort((a, b) => a.moves.length - b.moves.length);
}

/** Takes the point that adds the most, for as long as one adds anything. */
function* cover(points, held) {
  const adds = ({ features }) => features.filter((each) => !held.has(each)).length;
  for (;;) {
    const best = points.reduce((a, b) => (adds(b) > adds(a) ? b : a));
    if (adds(best) === 0) return;
    for (const feature of best.features) held.add(feature);
    yield best;
  }
}

async function store(game, { players, setupData }, moves) {
  const created = createMatch({ game, numPlayers: players, setupData, unlisted: true });
  const host = await hostMatch(game, created);
  await host.move('0', { move: 'start', args: {} });
  for (const { seat, move } of moves) await host.move(seat, move);
  const stored = await host.close();
  // With no clock in them, the files change only when the matches do.
  return { ...stored, metadata: { ...stored.metadata, createdAt: 0, updatedAt: 0 } };
}

for (const [name, entry] of Object.entries(GAMES)) {
  const released = storedFolders().filter((folder) => folder !== UNRELEASED);
  const held = new Set(
    released
      .flatMap((folder) => readMatches(folder, name))
      .flatMap(({ options, state }) => featuresOf(entry.createRules(options), state.G.state)),
  );
  const matches = [];
  for (const { options = {}, ...table } of entry.tables) {
    for (const { seed, moves } of cover(search(entry.createRules(options), table, held), held)) {
      const game = entry.createGame({ ...options, seed });
      matches.push({ options, ...(await store(game, table, moves)) });
    }
  }
  const bytes = writeMatches(UNRELEASED, name, matches);
  console.log(`${name}: ${matches.length} matches in ${bytes} bytes.`);
  const missing = stepsThatWait(entry).filter((type) => !held.has(type));
  if (missing.length > 0) {
    console.error(`No game met ${missing.join(', ')}. Add a table or a slow card that does.`);
    process.exitCode = 1;
  }
}
