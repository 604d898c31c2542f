/** What the expansion's options gain the seat. Declining scores 0. */
import { isOneOf, sumOf } from '../../../../engine/lists';
import { frameOf } from '../../../../engine/steps';
import { favourFor, gainOf } from '../../bot/actions';
import { passengerWorth, pushWorth } from '../../bot/fights';
import { ownMoveScore, scopeInPlay } from '../../bot/options';
import { bestOf } from '../../bot/picks';
import { cardPrice, defeatWorth, perilIn, repairWorth, threatIn } from '../../bot/prices';
import { swingWorth } from '../../bot/reactions';
import { trustIn, type Rated, type Viewpoint } from '../../bot/viewpoint';
import { WEIGHTS } from '../../bot/weights';
import { countRollWorth, worthOf } from '../../bot/worth';
import { isDeck, isRoom, SPACES, type SpaceId } from '../../cards/board';
import { TRACK_END, type SkillCardId } from '../../cards/components';
import type { Effect } from '../../cards/effects';
import { typeOf, valueOf } from '../../rules/effects/hands';
import { hasHuman, isOverrun } from '../../rules/ship/places';
import { playerAt, type Player } from '../../rules/state';
import type { Figure, Source } from '../../types/in-progress';
import type {
  RawOptionOf,
  UnfathomablePromptFields,
  UnfathomableRawOption,
} from '../../types/moves';
import { worthIn } from '../../rules/checks/skill-check';
import { ALLIES, isAlly } from '../cards/allies';
import { isHorror } from '../cards/components';
import type { AllyId } from '../types/pieces';
import type { CardPurpose } from '../types/play';
import { ABYSS_WEIGHTS, horrorThreat, repelWorth, rescueGain } from './prices';
import { boonsWorth, fightWorth, freeingWorth, rescueAnywhereWorth } from './worth';

const priceOf = (viewpoint: Viewpoint, cards: readonly SkillCardId[]): number =>
  sumOf(cards, (card) => cardPrice(viewpoint, card));

export const allyGain = (viewpoint: Viewpoint, id: AllyId): number =>
  viewpoint.side *
  worthOf(viewpoint, ALLIES[id].effects, { you: viewpoint.me.seat, source: { type: 'ally', id } });

export function actionGain(
  viewpoint: Viewpoint,
  option: UnfathomableRawOption,
): number | undefined {
  const { state, me, side } = viewpoint;
  switch (option.move) {
    case 'rescue':
      return (
        side *
        (rescueGain(viewpoint, me.space, state.passengers[me.space]) +
          favourFor(viewpoint, me.space))
      );
    case 'rescueFromWater':
      return (
        side *
        (rescueGain(viewpoint, option.args.space, 1) + favourFor(viewpoint, option.args.space))
      );
    case 'defeatInWater':
      return side * passengerWorth(viewpoint, option.args.space);
    case 'useAlly':
      return (
        allyGain(viewpoint, option.args.ally) -
        priceOf(viewpoint, option.args.cards) -
        ABYSS_WEIGHTS.bother
      );
    default:
      return undefined;
  }
}

/** Where a piece goes. */
function placeScore(viewpoint: Viewpoint, piece: Figure, to: SpaceId): number | undefined {
  const { state, me, side } = viewpoint;
  if (isHorror(piece)) return -side * horrorThreat(viewpoint, piece, to);
  const company = hasHuman(state, to) ? 0.2 : isOverrun(state, to) ? -0.3 : 0;
  if (piece === 'passenger') return side * (company - perilIn(viewpoint, to));
  if (isAlly(piece)) return side * (company + (isRoom(to) ? 0.1 : 0));
  if (piece === 'deepOne' || piece === me.seat) return undefined;
  return side * (isDeck(to) ? -0.1 * state.tracks.ritual : to === 'boiler-room' ? 0.1 : 0);
}

function spaceScore(viewpoint: Viewpoint, effect: Effect, space: SpaceId): number | undefined {
  const { side } = viewpoint;
  switch (effect.type) {
    case 'pickOpenSpace':
      return side * worthOf(viewpoint, effect.effects, { ...scopeInPlay(viewpoint), there: space });
    case 'moveToward':
      return ownMoveScore(viewpoint, space);
    case 'moveDeepOne':
      return side * threatIn(viewpoint, space);
    case 'recallPassenger':
    case 'movePassenger':
      return side * perilIn(viewpoint, space);
    case 'rescueAnywhere':
      return side * rescueAnywhereWorth(viewpoint, space);
    case 'repairAnywhere':
      return side * repairWorth(viewpoint, space);
    default:
      return undefined;
  }
}

function seatScore(viewpoint: Viewpoint, { type }: Effect, other: Player): number | undefined {
  const { side } = viewpoint;
  if (type === 'freePrisoner') return side * freeingWorth(viewpoint, other);
  if (type === 'orderAttack') return side * fightWorth(viewpoint, other);
  if (type === 'stealCards') return other.hand.length;
  if (type !== 'moveHuman') return undefined;
  return other.space === 'sick-bay'
    ? side * trustIn(viewpoint, other)
    : Number(other === viewpoint.me) / 10;
}

/** What a card is worth to the seat, for keeping. Treachery is of no use to the loyal. */
const keepsake = (viewpoint: Viewpoint, card: SkillCardId): number =>
  typeOf(card) === 'treachery' && viewpoint.side === 1 ? 0.01 : cardPrice(viewpoint, card);

function cardScore(viewpoint: Viewpoint, purpose: CardPurpose, card: SkillCardId): number {
  if (purpose === 'take') return keepsake(viewpoint, card);
  // Inspiration goes last, so that it takes no 0 that has yet to resolve.
  if (purpose === 'zero') return card === 'O0' ? 0 : 1;
  const helps = { boon: 1, treachery: -1 }[String(typeOf(card))] ?? 0;
  return viewpoint.side * helps * valueOf(card) * 0.2 - keepsake(viewpoint, card);
}

/** The fewest cards that get the most out of a shown check, and what they gain. */
export function lateStake(viewpoint: Viewpoint): { cards: SkillCardId[]; gain: number } {
  const check = frameOf(viewpoint.state, 'check');
  const pull = (card: SkillCardId): number => viewpoint.side * worthIn(check, card);
  const hand = [...viewpoint.me.hand].sort((a, b) => pull(b) - pull(a));
  const stakes = hand.map((_, n) => {
    const cards = hand.slice(0, n + 1);
    const swing = swingWorth(
      viewpoint,
      sumOf(cards, (card) => worthIn(check, card)),
    );
    return { cards, gain: viewpoint.side * swing - priceOf(viewpoint, cards) };
  });
  return bestOf(stakes, ({ gain }) => gain);
}

function withCards(
  viewpoint: Viewpoint,
  { source }: { source: Source },
  option: RawOptionOf<'chooseCards'>,
): Rated {
  if (source.type !== 'horror' || !isHorror(source.id))
    return { option: { ...option, args: { cards: lateStake(viewpoint).cards } }, score: 0 };
  return {
    option,
    score:
      viewpoint.side * repelWorth(viewpoint, source.id) - priceOf(viewpoint, option.args.cards),
  };
}

function withPieces(
  viewpoint: Viewpoint,
  { type }: Effect,
  option: RawOptionOf<'choosePieces'>,
): Rated {
  const { state, me, side } = viewpoint;
  const gainOf = (piece: string): number => {
    if (type === 'gatherDeepOnes')
      return side * pushWorth(viewpoint, isOneOf(SPACES, piece) ? piece : 'water-7', me.space);
    return side * (isAlly(piece) ? 0.1 : shelterWorth(viewpoint, playerAt(state, piece)));
  };
  const pieces = option.pick.from
    .filter((piece) => gainOf(piece) > 0)
    .sort((a, b) => gainOf(b) - gainOf(a));
  return { option: { ...option, args: { pieces: pieces.slice(0, option.pick.max) } }, score: 0 };
}

/** What it is worth to the ship that a human is brought to the Galley. */
export function shelterWorth(viewpoint: Viewpoint, human: Player): number {
  const isExposed = isDeck(human.space) && viewpoint.state.tracks.ritual === TRACK_END - 1;
  return (
    (human.space === 'sick-bay' ? 1 : isExposed ? 0.6 : 0) *
    WEIGHTS.sickBay *
    trustIn(viewpoint, human)
  );
}

function scoreOf(
  viewpoint: Viewpoint,
  fields: UnfathomablePromptFields,
  option: UnfathomableRawOption,
): number | undefined {
  const { state, side } = viewpoint;
  switch (option.move) {
    case 'chooseSpace': {
      const { space } = option.args;
      if (space === 'supply') return undefined;
      if (fields.kind === 'moveFigure') return placeScore(viewpoint, fields.figure, space);
      return 'effect' in fields ? spaceScore(viewpoint, fields.effect, space) : undefined;
    }
    case 'chooseSeat': {
      const other = playerAt(state, option.args.seat);
      if (fields.kind === 'prey') return side * defeatWorth(viewpoint, other);
      return 'effect' in fields ? seatScore(viewpoint, fields.effect, other) : undefined;
    }
    case 'chooseNumber': {
      if (!('effect' in fields) || fields.effect.type !== 'conjureBoons') return undefined;
      const { number } = option.args;
      return (
        side *
        (boonsWorth(viewpoint, number) +
          countRollWorth(viewpoint, number, fields.effect.countRoll, scopeInPlay(viewpoint)))
      );
    }
    case 'chooseAlly': {
      const gain =
        option.args.ally === 'top' ? ABYSS_WEIGHTS.ally : allyGain(viewpoint, option.args.ally);
      const isLoss =
        fields.kind === 'ally' && (fields.purpose === 'dismiss' || fields.purpose === 'remove');
      return isLoss ? -side * Math.abs(gain) : gain;
    }
    case 'chooseHorror':
      return side * repelWorth(viewpoint, option.args.horror);
    case 'chooseCard':
      return fields.kind === 'cards'
        ? cardScore(viewpoint, fields.purpose, option.args.card)
        : undefined;
    case 'giveCard':
      return -keepsake(viewpoint, option.args.card);
    // The Cadet.
    case 'use':
    case 'playCard':
      return gainOf(viewpoint, option);
    default:
      return undefined;
  }
}

export function rateOption(
  viewpoint: Viewpoint,
  fields: UnfathomablePromptFields,
  option: UnfathomableRawOption,
): Rated | undefined {
  if (option.move === 'chooseCards' && fields.kind === 'cards')
    return withCards(viewpoint, fields, option);
  if (option.move === 'choosePieces' && fields.kind === 'pieces')
    return withPieces(viewpoint, fields.effect, option);
  const score = scoreOf(viewpoint, fields, option);
  return score === undefined ? undefined : { option, score };
}
