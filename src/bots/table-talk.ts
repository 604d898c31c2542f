/** Asking bots what they have to say, at a seat or in a simulated game. */
import type { Rules, View } from '../engine/contract';
import { seatsOf } from '../engine/state';
import type { RemarkReader, Talk } from '../engine/talk';
import type { Bot, BotArgs, CustomCards, RemarkIn } from './bot';

export type TalkIn<GameView extends View> = Talk<RemarkIn<GameView>>;

/** What is heard of one bot between two moves, so that two cannot argue for ever. */
export const MOST_REMARKS_A_MOVE = 4;

/** A game's check of its remarks, with their type. */
export function remarkReaderOf<GameView extends View>(
  game: { readRemark?: RemarkReader | undefined } | undefined,
): RemarkReader<RemarkIn<GameView>> | undefined {
  // `Rules` does not tie its remarks to its view.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  return game?.readRemark as RemarkReader<RemarkIn<GameView>> | undefined;
}

/** What a bot says now. Throws if the game knows no such remark. */
export async function remarksOf<GameView extends View>(
  bot: Bot<GameView>,
  readRemark: RemarkReader<RemarkIn<GameView>>,
  args: BotArgs<GameView>,
): Promise<RemarkIn<GameView>[]> {
  const said: unknown = bot.speak ? await bot.speak(...args) : [];
  if (!Array.isArray(said)) throw new Error("A bot's speak must answer with a list of remarks.");
  return said.map((each: unknown) => {
    const remark = readRemark(each);
    if (remark) return remark;
    throw new Error(`The bot said ${JSON.stringify(each)}, which is no remark of this game.`);
  });
}

export interface TalkingTable<GameView extends View> {
  rules: Rules<unknown, GameView>;
  players: number;
  botFor(view: GameView): Bot<GameView>;
  seed: string;
  cards: CustomCards<GameView> | undefined;
}

/** The talk once every bot has had its say about move `at`, and about what the others said. */
export async function talkAfter<GameView extends View>(
  { rules, players, botFor, seed, cards }: TalkingTable<GameView>,
  state: unknown,
  at: number,
  before: readonly TalkIn<GameView>[],
): Promise<readonly TalkIn<GameView>[]> {
  const readRemark = remarkReaderOf<GameView>(rules);
  if (!readRemark || rules.outcome(state) || rules.openEvents(state).length === 0) return before;
  const speakers = seatsOf(players)
    .map((seat) => ({ seat, view: rules.view(state, seat), left: MOST_REMARKS_A_MOVE }))
    .filter(({ view }) => botFor(view).speak);
  let talk = before;
  for (let heard = -1; heard < talk.length;) {
    heard = talk.length;
    for (const speaker of speakers) {
      const { seat, view } = speaker;
      const args: BotArgs<GameView> = [view, `${seed}/${seat}/talk ${at}`, cards, talk];
      const said = (await remarksOf(botFor(view), readRemark, args)).slice(0, speaker.left);
      speaker.left -= said.length;
      if (said.length > 0) talk = [...talk, ...said.map((remark) => ({ ...remark, seat, at }))];
    }
  }
  return talk;
}
