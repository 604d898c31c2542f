/** Cards that are laid out over the map, to choose among. */
import type { ReactElement } from 'react';
import { useWords } from '../../../react';
import { CHARACTERS } from '../cards/characters';
import { knownCharacters } from '../cards/known';
import type { CardRef } from '../text';
import { fixedName } from '../text/card-names';
import { nameText } from '../text/names';
import type { UnfathomableOption, UnfathomablePrompt } from '../types/view';
import { refTo } from '../text/story';
import { findArt } from './added';
import { Portrait } from './art/portrait';
import { Face, SkillSet } from './cards';
import { say } from './messages';
import { Piece } from './piece';
import { useTable } from './table';
import { FEW_CARDS } from './targets';

/** The cards that a prompt is about, if it is about any. */
export function cardsOnShow(prompt: UnfathomablePrompt | null): CardRef[] {
  if (!prompt) return [];
  if (prompt.kind === 'takeCard' || prompt.kind === 'arrange')
    return prompt.cards.map((id) => refTo(prompt.deck, id));
  if (prompt.kind === 'answerOffer') return [refTo('items', prompt.item)];
  const options: readonly UnfathomableOption[] = prompt.options;
  if (prompt.kind === 'ally')
    return options.flatMap((option) => findArt((art) => art.cardOf(option)) ?? []);
  const items = options.flatMap(({ args }) => ('item' in args ? args.item : []));
  return [...new Set(items)].map((id) => refTo('items', id));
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
  const aimed = knownCharacters()
    .map(({ id }) => id)
    .find((id) => aim === `character:${id}`);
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
  const cards = cardsOnShow(prompt);
  if (cards.length === 0) return null;
  const many = cards.length > FEW_CARDS;
  const aimed = cards.find(({ id }) => aim === `card:${id}`);
  return (
    <section className="uf-gallery" aria-label={t('gallery')} data-many={many ? '' : undefined}>
      {cards.map((card, n) => (
        <Piece key={n} spot={`card:${card.id}`} className="uf-shown">
          <Face card={card} />
        </Piece>
      ))}
      {many && aimed && <Sheet card={aimed} />}
    </section>
  );
}
