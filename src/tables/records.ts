/** The records of finished tables, for anyone who has a table's link. */
import { recordOf } from '../catalog/replay/record-of';
import { talkIn } from '../games/unfathomable/talk/remarks';
import type { AtTable } from './actions';
import { refuse } from './refuse';
import { botAt } from './seating';

/** A record takes a whole game's moves to make, and everyone at a table asks for it at once. */
const KEPT = 16;

export class Records {
  /** As JSON, by match, the oldest first. */
  private readonly made = new Map<string, string>();

  async of({ store, notes, matchID, metadata, seating }: AtTable): Promise<string> {
    if (metadata.gameover === undefined) {
      refuse('notOver', 'This game is not over, and its record would show every secret.');
    }
    const known = this.made.get(matchID);
    if (known) return known;

    const { state, log } = await store.fetch(matchID, { state: true, log: true });
    const bots = Object.keys(metadata.players).map((seat) => {
      const bot = botAt(seating, metadata.players, seat);
      return bot && !bot.standIn ? bot.level : '';
    });
    const talk = talkIn(await notes.talk(matchID));
    const json = JSON.stringify(recordOf({ state, log, metadata, bots, talk }));
    this.made.set(matchID, json);
    for (const old of [...this.made.keys()].slice(0, -KEPT)) this.made.delete(old);
    return json;
  }
}
