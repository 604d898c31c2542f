/** The board's own art, for the guide. The pictures show our cards, whatever the match plays with. */
import { useMemo, type ReactElement } from 'react';
import { useReader } from '../../../react';
import { usePictureOptions } from '../../../react/guide';
import { Figure, type FigureName } from '../board/art/figures';
import { Icon, type IconName } from '../board/art/icons';
import { FaceIn, Pile } from '../board/cards';
import { UnfathomableDials, UnfathomableShip } from '../board/parts';
import type { Skill, SkillCardId } from '../cards/components';
import { unfathomablePosition, unfathomableRulesFor } from '../position/position';
import type { UnfathomablePositionSpec } from '../position/spec';
import type { CardRef, DescribeOptions } from '../text';
import type { UnfathomableView } from '../types/view';

export const icon = (name: IconName): ReactElement => <Icon name={name} />;
export const figure = (name: FigureName): ReactElement => <Figure name={name} />;

export function Card({
  card,
  ...decks
}: { card: CardRef } & Pick<DescribeOptions, 'cards' | 'expansions'>): ReactElement {
  return <FaceIn card={card} words={{ ...decks, locale: useReader().locale }} />;
}

export function Cards({
  cards,
  expansions,
}: { cards: readonly CardRef[] } & Pick<DescribeOptions, 'expansions'>): ReactElement[] {
  return cards.map((card) => (
    <div key={card.id} className="fathom-part uf-card-part">
      <Card card={card} expansions={expansions} />
    </div>
  ));
}

export function Check(props: { cards: SkillCardId[]; supporting: Skill[] }): ReactElement {
  return (
    <div className="uf-reveal">
      <Pile cards={props.cards} check={props} />
    </div>
  );
}

interface At {
  spec: UnfathomablePositionSpec;
}

function useView(spec: UnfathomablePositionSpec): UnfathomableView {
  return useMemo(() => {
    const state = unfathomablePosition(spec);
    return unfathomableRulesFor(state).view(state, null);
  }, [spec]);
}

export function Ship({ spec }: At): ReactElement {
  return <UnfathomableShip G={useView(spec)} {...usePictureOptions()} />;
}

export function Dials({ spec }: At): ReactElement {
  return <UnfathomableDials G={useView(spec)} {...usePictureOptions()} />;
}
