/** Cards that are laid out over the map, to choose among. */
import type { ReactElement } from 'react';
import { useWords } from '../../../react';
import { CHARACTER_IDS } from '../cards/components';
import { CHARACTERS } from '../cards/characters';
import type { CardRef } from '../text';
import type { DeckName } from '../cards/components';
import { fixedName } from '../text/card-names';
import { nameText } from '../text/names';
import type { UnfathomableOption, UnfathomablePrompt } from '../types/view';
import { refTo } from '../text/story';
import { Portrait } from './art/portrait';
import { Face, SkillSet } from './cards';
import { say } from './messages';
import { Piece } from './piece';
import { useTable } from './table';
import { FEW_CARDS } from './targets';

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

/** The whole text of the card that is aimed at, on a screen too small to show them all. */
function Sheet({ card }: { card: CardRef }): ReactElement {
  const t = useWords(say);
  return (
    <div className="uf-sheet" role="group" aria-label={t('gallery.chosen')} tabIndex={0}>
      <Face card={card} />
    </div>
  );
}

function Characters({ options }: { options: readonly UnfathomableOption[] }): ReactElement {
  const t = useWords(say);
  const { aim } = useTable();
  const aimed = CHARACTER_IDS.find((id) => aim === `character:${id}`);
  return (
    <section
      className="uf-gallery uf-casting"
      aria-label={t('gallery.characters')}
      data-aimed={aimed && ''}
    >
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
              <strong>{t.read(nameText(id))}</strong>
              <small>{t.read(fixedName(CHARACTERS[id].role))}</small>
              <SkillSet character={id} />
              {option.suggested && <em>{t('gallery.suggested')}</em>}
            </Piece>
          );
        })}
      </div>
      {aimed && <Sheet card={{ type: 'character', id: aimed }} />}
    </section>
  );
}

export function Gallery(): ReactElement | null {
  const t = useWords(say);
  const { state, aim } = useTable();
  const { prompt } = state;
  if (prompt?.kind === 'character') return <Characters options={prompt.options} />;
  const show = cardsOnShow(prompt);
  if (!show) return null;
  const many = show.cards.length > FEW_CARDS;
  const aimed = show.cards.find((id) => aim === `card:${id}`);
  return (
    <section className="uf-gallery" aria-label={t('gallery')} data-many={many ? '' : undefined}>
      {show.cards.map((id, n) => (
        <Piece key={n} spot={`card:${id}`} className="uf-shown">
          <Face card={refTo(show.deck, id)} />
        </Piece>
      ))}
      {many && aimed && <Sheet card={refTo(show.deck, aimed)} />}
    </section>
  );
}
