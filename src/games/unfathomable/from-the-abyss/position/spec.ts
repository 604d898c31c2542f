/** The further fields of a position, and how they are set out. */

import * as z from 'zod/mini';
import { keysOf } from '../../../../engine/fields';
import { isOneOf, must } from '../../../../engine/lists';
import { wholeNumber } from '../../../../engine/parse';
import { OPEN_SPACES, OUTDOORS, WATER } from '../../cards/board';
import { CHARACTER_IDS, DAMAGE_CARDS } from '../../cards/components';
import type { UnfathomableExpansion } from '../../expansion';
import { stack } from '../../position/cards';
import { claim, impossible, type UnfathomablePositionSpec } from '../../position/spec';
import { isHuman, type State } from '../../rules/state';
import { ALLY_IDS } from '../cards/allies';
import { ABYSS_CHARACTERS } from '../cards/characters';
import { ABYSS_DAMAGE, HORROR_CARDS, HORROR_TRACK_END } from '../cards/components';
import { abyssOf, change, changePart, partOf } from '../rules/part';
import { characterCardOf } from '../rules/turn';

export function specFields(): ReturnType<UnfathomableExpansion['specFields']> {
  const allies = z.optional(z.array(z.enum(ALLY_IDS)));
  const anywhere = z.optional(z.enum([...WATER, ...OPEN_SPACES]));
  return {
    table: {
      horrors: z.optional(
        z.strictObject({
          shoggoth: anywhere,
          spirit: anywhere,
          tendril: z.optional(z.enum(WATER)),
        }),
      ),
      passengers: z.optional(z.partialRecord(z.enum([...OUTDOORS, 'supply']), wholeNumber(0, 99))),
      horrorTrack: z.optional(wholeNumber(0, HORROR_TRACK_END - 1)),
      allies: z.optional(z.partialRecord(z.enum(ALLY_IDS), z.enum(OPEN_SPACES))),
      allyDeck: z.optional(wholeNumber(0, ALLY_IDS.length)),
    },
    player: {
      characterCard: z.optional(z.boolean()),
      allies,
      secondFeat: z.optional(z.enum([...CHARACTER_IDS, ...ABYSS_CHARACTERS.map(({ id }) => id)])),
    },
    decks: {
      allies,
      horrors: z.optional(z.array(z.enum(HORROR_CARDS))),
      damage: z.optional(z.array(z.enum([...DAMAGE_CARDS, ...ABYSS_DAMAGE]))),
    },
  };
}

export function setOut(state: State, spec: UnfathomablePositionSpec): void {
  const { horrors = {}, horrorTrack = 0, allies = {}, decks = {} } = spec;
  if (spec.preludes) impossible('a position lies after the preludes: set out what they did.');
  if (horrorTrack > 0 && Object.keys(horrors).length > 0)
    impossible('with a horror on the board, the horror token is set aside (A41).');
  const specs = typeof spec.players === 'object' ? spec.players : [];
  const left = partOf(state).allyDeck.map(({ ally }) => ally);
  const top = claim(left, decks.allies);
  const onBoard = claim(left, keysOf(allies)).map((ally) => ({
    ally,
    space: must(allies[ally], 'an ally’s space'),
  }));
  const heldAllies = specs.flatMap((each, n) =>
    claim(left, each.allies).map((ally) => ({ ally, seat: String(n) })),
  );
  const burnedAllies = stack(left, top, 'ally', spec.allyDeck);
  const characterCards = state.players.filter((player, n) => {
    const { characterCard = true, secondFeat } = specs[n] ?? {};
    if (secondFeat && state.players.some(({ character }) => character === secondFeat))
      impossible('a second feat is that of a character who is not in play.');
    if (secondFeat) player.moreFeats = [secondFeat];
    return (
      characterCard && isHuman(player) && isOneOf(state.gone.mythos, characterCardOf(state, player))
    );
  });
  changePart(state, {
    allyDeck: left.map((ally) => ({ ally, seenBy: [] })),
    burnedAllies,
    nextHorrors: decks.horrors ?? [],
  });
  change(state, {
    horrors: { ...abyssOf(state).horrors, ...horrors },
    horrorTrack,
    allies: onBoard,
    heldAllies,
    characterCards: characterCards.map(({ seat }) => seat),
  });
}
