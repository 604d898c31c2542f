/** Every seat's secrets side by side, for a replay with everything open. */
import type { ReactElement } from 'react';
import type { Seat } from '../../../engine/contract';
import { useWords } from '../../../react';
import type { Loyalty, SkillCardId } from '../cards/components';
import { Pile } from './cards';
import { Pawn } from './crew';
import { LoyaltyFace } from './loyalty';
import { say } from './messages';
import { useTable } from './table';

export interface OpenHand {
  seat: Seat;
  hand: readonly SkillCardId[];
  /** `null` while it has no loyalty card. */
  loyalty: Loyalty | null;
}

export function OpenHands({ hands }: { hands: readonly OpenHand[] }): ReactElement {
  const t = useWords(say);
  const { G, state } = useTable();
  const check = G.check && !G.check.cards ? G.check : undefined;
  return (
    <ul className="uf-own uf-open-hands" aria-label={t('openHands')} tabIndex={0}>
      {hands.map(({ seat, hand, loyalty }) => {
        const player = G.players[Number(seat)];
        return (
          <li key={seat} data-seat={seat}>
            {player && <Pawn player={player} />}
            <strong>{state.nameOf(seat)}</strong>
            {loyalty && <LoyaltyFace card={loyalty} />}
            <Pile cards={hand} {...(check && { check })} />
          </li>
        );
      })}
    </ul>
  );
}
