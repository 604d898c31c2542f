/** Keeps the table talk among a match's chat messages, so that it outlives a reload and a restart. */
import type { Game } from 'boardgame.io';
import { adapterOf } from '../boardgame/game-type';
import { withTalk, type RemarkReader } from '../engine/talk';
import type { KeptChat } from '../server/options';
import type { Notes } from './notes';

/** `hosts` is the host's own place for chat, which gets the games that have no talk. */
export function keptTalk(games: readonly Game[], notes: Notes, hosts?: KeptChat): KeptChat {
  const readerOf = (gameName: string): RemarkReader | undefined => {
    const game = games.find(({ name }) => name === gameName);
    return game && adapterOf(game)?.readRemark;
  };
  return {
    async add(matchID, message, gameName) {
      const readRemark = readerOf(gameName);
      if (!readRemark) return hosts?.add(matchID, message, gameName);
      const talk = withTalk(await notes.talk(matchID), message, readRemark);
      if (talk) await notes.setTalk(matchID, talk);
    },
    fetch: (matchID, gameName) =>
      readerOf(gameName) ? notes.talk(matchID) : (hosts?.fetch(matchID, gameName) ?? []),
  };
}
