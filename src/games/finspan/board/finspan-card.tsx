import type { ReactElement } from 'react';
import { Part, type PartOptions } from '../../../react';
import type { FishCard } from '../cards/card';
import { describe } from '../text/describe';
import { CardFace } from './card';
import CSS from './styles/card-part.css?inline';

export interface FinspanCardProps extends PartOptions {
  /** Such as `cardsOf(log)[id]`. */
  card: FishCard;
}

/** One fish card, as the board draws it. */
export function FinspanCard({ card, ...options }: FinspanCardProps): ReactElement {
  return (
    <Part {...options} kind="fs fs-card-part" css={CSS}>
      <span className="fathom-unseen">{describe(card)}</span>
      <CardFace fish={card} />
    </Part>
  );
}
