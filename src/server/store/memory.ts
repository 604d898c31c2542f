/** Matches in this process's memory, which needs no package. They are kept as JSON, as in a database. */
import type { LogEntry, Server, State, StorageAPI } from 'boardgame.io';
import { checkSuccession, notStored, type Backend, type Fetched } from './backend';

interface Match {
  metadata: Server.MatchData;
  initialState: string;
  state: string;
  stateID: number;
  moves: string[];
  notes: Map<string, string>;
}

const copy = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

export class MemoryBackend implements Backend {
  private readonly matches = new Map<string, Match>();

  createMatch(matchID: string, { initialState, metadata }: StorageAPI.CreateMatchOpts): void {
    if (this.matches.has(matchID)) throw new Error(`The match ${matchID} is in the store already.`);
    const state = JSON.stringify(initialState);
    this.matches.set(matchID, {
      metadata: copy(metadata),
      initialState: state,
      state,
      stateID: initialState._stateID,
      moves: [],
      notes: new Map(),
    });
  }

  setState(matchID: string, state: State, deltalog: LogEntry[]): void {
    const match = this.find(matchID);
    checkSuccession(matchID, match.stateID, state, deltalog);
    const [json, entries] = [JSON.stringify(state), JSON.stringify(deltalog)];
    match.state = json;
    match.stateID = state._stateID;
    if (deltalog.length > 0) match.moves.push(entries);
    if (state.ctx.gameover !== undefined) match.metadata.gameover = copy(state.ctx.gameover);
  }

  setMetadata(matchID: string, metadata: Server.MatchData): void {
    const match = this.matches.get(matchID);
    if (match) match.metadata = copy({ ...metadata, gameover: match.metadata.gameover });
  }

  fetch(matchID: string, wanted: StorageAPI.FetchOpts): Fetched {
    const match = this.matches.get(matchID);
    if (!match) return {};
    return {
      ...(wanted.metadata && { metadata: copy(match.metadata) }),
      ...(wanted.state && { state: JSON.parse(match.state) }),
      ...(wanted.initialState && { initialState: JSON.parse(match.initialState) }),
      ...(wanted.log && { log: match.moves.flatMap((entries) => JSON.parse(entries)) }),
    };
  }

  wipe(matchID: string): void {
    this.matches.delete(matchID);
  }

  listMatches({ gameName, where = {} }: StorageAPI.ListMatchesOpts): string[] {
    const { isGameover, updatedBefore = Infinity, updatedAfter = -Infinity } = where;
    const fits = (metadata: Server.MatchData): boolean =>
      (gameName === undefined || metadata.gameName === gameName) &&
      (isGameover === undefined || (metadata.gameover !== undefined) === isGameover) &&
      metadata.updatedAt < updatedBefore &&
      metadata.updatedAt > updatedAfter;
    return [...this.matches].flatMap(([matchID, { metadata }]) => (fits(metadata) ? matchID : []));
  }

  fetchNote(matchID: string, key: string): string | undefined {
    return this.matches.get(matchID)?.notes.get(key);
  }

  setNote(matchID: string, key: string, json: string): void {
    this.find(matchID).notes.set(key, json);
  }

  close(): void {
    // The collector frees the matches, once the last client has left them.
  }

  private find(matchID: string): Match {
    const match = this.matches.get(matchID);
    if (!match) throw notStored(matchID);
    return match;
  }
}
