/** The board's own art, for the guide. The pictures show our cards, whatever the match plays with. */
import { useMemo, type ReactElement } from 'react';
import { usePictureOptions } from '../../../react/guide';
import { useExpansions } from '../board/added';
import { Icon, type IconName } from '../board/art/icons';
import { CardFace } from '../board/card';
import { FinspanMat } from '../board/finspan-mat';
import type { CardId, FishCard } from '../cards/card';
import { FINSPAN_CARDS } from '../cards/deck';
import { finspanPosition, finspanRulesFor } from '../position/position';
import type { FinspanPositionSpec } from '../position/spec';

export const icon = (name: IconName): ReactElement => <Icon name={name} />;

export function Card({ card }: { card: FishCard }): ReactElement {
  return (
    <div className="fathom-part fs-card-part">
      <CardFace fish={card} />
    </div>
  );
}

export function Cards({ ids }: { ids: readonly CardId[] }): ReactElement[] {
  const all = [...FINSPAN_CARDS, ...useExpansions().flatMap(({ cards }) => cards)];
  return ids.flatMap((id) =>
    all.filter((card) => card.id === id).map((card) => <Card key={id} card={card} />),
  );
}

/** The first seat's ocean at a position. */
export function Mat({ spec }: { spec: FinspanPositionSpec }): ReactElement {
  const G = useMemo(() => {
    const state = finspanPosition(spec);
    return finspanRulesFor(state).view(state, null);
  }, [spec]);
  return <FinspanMat G={G} seat="0" expansions={useExpansions()} {...usePictureOptions()} />;
}
