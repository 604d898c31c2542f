import { seatsOf } from '../../src/engine/state';

/** `hatch green2`: an option's move and the values of its arguments, less the prompt id and pick. */
export function nameOption({ move, args, pick }) {
  const values = Object.entries(args)
    .filter(([key]) => key !== 'prompt' && key !== pick?.key)
    .map(([, value]) => (typeof value === 'object' ? JSON.stringify(value) : String(value)));
  return [move, ...values].join(' ');
}

function createOnlooker(rules, states, seat) {
  return {
    seat,
    /** The whole state, secrets and all. */
    get state() {
      return states.at(-1);
    },
    get view() {
      return rules.view(states.at(-1), seat);
    },
    get prompt() {
      return this.view.prompt;
    },
    /** Every event since the table was set, as this seat may know it. */
    get events() {
      return states.flatMap((state) => rules.view(state, seat).events);
    },
    eventsOf(type) {
      return this.events.filter((event) => event.type === type);
    },
  };
}

function createDriver(rules, states, seat) {
  const driver = Object.assign(createOnlooker(rules, states, seat), {
    /** The open options by `nameOption`, without `takeBack`; or only those of one move. */
    offered(move) {
      return (driver.prompt?.options ?? [])
        .filter((option) => (move ? option.move === move : option.move !== 'takeBack'))
        .map(nameOption);
    },
    /** The open option with this name, or else the first whose name starts with these words. */
    option(name) {
      const options = driver.prompt?.options ?? [];
      const option =
        options.find((each) => nameOption(each) === name) ??
        options.find((each) => nameOption(each).startsWith(`${name} `));
      if (!option) throw new Error(`Seat ${seat} is not offered ${name}. ${situation()}`);
      return option;
    },
    /** Plays an option, given whole or by name, with `ids` or else its ready-made selection. */
    take(wanted, ids) {
      const { move, args, pick } = typeof wanted === 'string' ? driver.option(wanted) : wanted;
      return send(move, ids ? { ...args, [pick.key]: ids } : args);
    },
    /** The refusal, as `{ code, message }`. Throws if the move is accepted. */
    refused(move, args = {}) {
      const result = rules.apply(driver.state, seat, { move, args });
      if (result.ok) throw new Error(`${move} ${JSON.stringify(args)} was accepted.`);
      return { code: result.code, message: result.message };
    },
    canTakeBack: () => driver.offered('takeBack').length > 0,
  });

  function situation() {
    const waiting = rules.waitingOn(driver.state);
    if (waiting.length === 0) return 'The game is over.';
    const prompts = waiting.map((other) => {
      const { kind, options } = rules.view(driver.state, other).prompt;
      return `Seat ${other} is asked ${kind}: ${options.map(nameOption).join(', ')}.`;
    });
    return prompts.join(' ');
  }

  function send(move, args = {}) {
    const result = rules.apply(driver.state, seat, { move, args });
    if (!result.ok) {
      const sent = `Seat ${seat}: ${move} ${JSON.stringify(args)}`;
      throw new Error(`${sent} was refused (${result.code}). ${result.message} ${situation()}`);
    }
    states.push(result.state);
    return driver;
  }

  for (const move of rules.moves) driver[move] = (args) => send(move, args);
  return driver;
}

/**
 * Seats a driver at each place of a position: `const [diver, rival] = tableOf(rules, state)`. A
 * driver has each move as a method that throws on a refusal. `extend(driver, table)` returns a
 * game's own further methods. The list also has `state`, `spectator`, `events`, `waitingOn`,
 * `waiting` (the drivers that are asked), `flow` and `outcome`.
 */
export function tableOf(rules, state, extend = () => ({})) {
  const states = [state];
  const seats = seatsOf(rules.maxPlayers).filter((seat) => rules.view(state, seat).seat === seat);
  const table = seats.map((seat) => createDriver(rules, states, seat));
  const spectator = createOnlooker(rules, states, null);
  Object.defineProperties(table, {
    spectator: { value: spectator },
    state: { get: () => spectator.state },
    events: { get: () => spectator.events },
    waitingOn: { get: () => rules.waitingOn(spectator.state) },
    waiting: { get: () => table.waitingOn.map((seat) => table[seat]) },
    flow: { get: () => rules.flow(spectator.state) },
    outcome: { get: () => rules.outcome(spectator.state) },
  });
  for (const driver of table) {
    Object.defineProperties(driver, Object.getOwnPropertyDescriptors(extend(driver, table)));
  }
  return table;
}
