/** A seated bot's part in the table talk. */
import { dequal } from 'dequal/lite';
import type { View } from '../engine/contract';
import type { RemarkIn } from './bot';
import { MOST_REMARKS_A_MOVE } from './table-talk';

export interface VoiceOptions<GameView extends View> {
  /** Asks the bot about a view. */
  ask(view: GameView, at: number): Promise<RemarkIn<GameView>[]>;
  send(payload: object): void;
  onError(error: unknown): void;
}

/** Call it with each state: `at` is its `_stateID`, and `heard` the length of the talk. */
export type Voice<GameView extends View> = (view: GameView, at: number, heard: number) => void;

export function createVoice<GameView extends View>({
  ask,
  send,
  onError,
}: VoiceOptions<GameView>): Voice<GameView> {
  let last: { at: number; heard: number; said: RemarkIn<GameView>[] } | undefined;

  return (view, at, heard) => {
    const isNews = at !== last?.at && view.events.length > 0;
    const isTalk = heard !== (last?.heard ?? 0);
    const said = last?.at === at ? last.said : [];
    last = { at, heard, said };
    if (!isNews && !isTalk) return;
    ask(view, at)
      .then((remarks) => {
        for (const remark of remarks) {
          // The bot may be asked again before its own remark has come back from the server.
          const isSaid = said.some((each) => dequal(each, remark));
          if (isSaid || said.length === MOST_REMARKS_A_MOVE) continue;
          said.push(remark);
          send({ ...remark, at });
        }
      })
      .catch(onError);
  };
}
