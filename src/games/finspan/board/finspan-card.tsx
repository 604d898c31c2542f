import type { ReactElement } from 'react';
import { Part, type PartOptions } from '../../../react';
import type { FishCard } from '../cards/card';
import { describe } from '../text/describe';
import { cssOf, Expansions, kindOf, NO_EXPANSIONS, type ExpansionOptions } from './added';
import { CardFace } from './card';
import CSS from './styles/index.css?inline';

export interface FinspanCardProps extends PartOptions, ExpansionOptions {
  /** Such as `cardsOf(log)[id]`. */
  card: FishCard;
}

/** One fish card, as the board draws it. */
export function FinspanCard(props: FinspanCardProps): ReactElement {
  const { card, expansions = NO_EXPANSIONS, ...options } = props;
  return (
    <Part {...options} kind={kindOf('fs fs-card-part', expansions)} css={CSS + cssOf(expansions)}>
      <span className="fathom-unseen">{describe(card, { expansions, locale: props.locale })}</span>
      <Expansions.Provider value={expansions}>
        <CardFace fish={card} />
      </Expansions.Provider>
    </Part>
  );
}
