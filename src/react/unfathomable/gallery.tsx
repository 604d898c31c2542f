/** Cards that are laid out over the map, to choose among. */
import type { ReactElement } from 'react';
import { CHARACTER_IDS, CHARACTERS } from '../../unfathomable';
import type { DeckName, UnfathomableOption, UnfathomablePrompt } from '../../unfathomable';
import { Portrait } from './art/portrait';
import { Face, SkillSet } from './cards';
import { Piece } from './piece';
import { useTable } from './table';

const CARD_TYPES = {
  mythos: 'mythos',
  items: 'item',
  spells: 'spell',
  waypoints: 'waypoint',
} as const;

/** The cards that a prompt is about, if it is about any. */
export function cardsOnShow(
  prompt: UnfathomablePrompt | null,
): { deck: DeckName; cards: readonly string[] } | null {
  if (!prompt) return null;
  if (prompt.kind === 'takeCard' || prompt.kind === 'arrange') return prompt;
  if (prompt.kind === 'answerOffer') return { deck: 'items', cards: [prompt.item] };
  const options: readonly UnfathomableOption[] = prompt.options;
  const items = options.flatMap(({ args }) => ('item' in args ? args.item : []));
  return items.length > 0 ? { deck: 'items', cards: [...new Set(items)] } : null;
}

function Characters({ options }: { options: readonly UnfathomableOption[] }): ReactElement {
  const { aim } = useTable();
  const aimed = CHARACTER_IDS.find((id) => aim === `character:${id}`);
  return (
    <section className="uf-gallery uf-casting" aria-label="Characters" data-aimed={aimed && ''}>
      <div>
        {options.map((option) => {
          if (option.move !== 'chooseCharacter') return null;
          const id = option.args.character;
          return (
            <Piece
              key={id}
              spot={`character:${id}`}
              className="uf-candidate"
              cards={[{ type: 'character', id }]}
            >
              <Portrait character={id} />
              <strong>{CHARACTERS[id].name}</strong>
              <small>{CHARACTERS[id].role}</small>
              <SkillSet character={id} />
              {option.suggested && <em>Suggested</em>}
            </Piece>
          );
        })}
      </div>
      {aimed && (
        <div className="uf-sheet" role="group" aria-label="Character sheet" tabIndex={0}>
          <Face card={{ type: 'character', id: aimed }} />
        </div>
      )}
    </section>
  );
}

export function Gallery(): ReactElement | null {
  const { prompt } = useTable().state;
  if (prompt?.kind === 'character') return <Characters options={prompt.options} />;
  const show = cardsOnShow(prompt);
  if (!show) return null;
  return (
    <section
      className="uf-gallery"
      aria-label="Cards to choose from"
      data-many={show.cards.length > 4 ? '' : undefined}
    >
      {show.cards.map((id, n) => {
        const card = { type: CARD_TYPES[show.deck], id };
        return (
          <Piece
            key={n}
            spot={`card:${id}`}
            className="uf-shown"
            cards={show.cards.length > 4 ? [card] : []}
          >
            <Face card={card} />
          </Piece>
        );
      })}
    </section>
  );
}
