import type { KitOptions, PromptOptions } from '../client/options';
import type { Outcome, View } from '../engine/contract';

/** What `PromptPanel`, both boards and their parts take for their style sheets. */
export interface StyleOptions {
  /** For a page whose Content Security Policy asks each `<style>` for a nonce. */
  nonce?: string;
}

/** What both boards take besides boardgame.io's props. */
export interface BoardOptions<GameView extends View = View, GameOutcome extends Outcome = Outcome>
  extends KitOptions, StyleOptions, Pick<PromptOptions<GameView, GameOutcome>, 'describe'> {
  /** How long each new event is shown; 1100 by default. With 0 none is played out. */
  eventMs?: number;
  /** Whether a move that cannot be taken back is confirmed first, until the player sets this; `true` by default. */
  confirm?: boolean;
}
