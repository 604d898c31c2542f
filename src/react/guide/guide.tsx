/** A player's guide: its sections, and the list of cards. Only a page that opens one loads this. */
import { createContext, useContext, useEffect, useMemo, useRef, useState } from 'react';
import type { ReactElement } from 'react';
import { firstFound } from '../../engine/lists';
import type { Text } from '../../text/phrase';
import { Part, type PartOptions } from '../part';
import { useFiles } from '../use-files';
import { BOLD, useReader, useWords } from '../words';
import { CardList } from './card-list';
import GUIDE_CSS from './guide.css?inline';
import { say } from './messages';
import type { GuideBlock, GuidePart, LoadGuidePart } from './part';

/** What each game's guide takes. */
export interface GuideOptions<Prompt> extends PartOptions {
  /** Opens it at the part that explains this prompt. */
  prompt?: Prompt | null | undefined;
  /** Further parts, such as your house rules. */
  added?: readonly LoadGuidePart<Prompt>[];
}

interface GuideProps<Prompt> extends GuideOptions<Prompt> {
  title: Text;
  base: GuidePart<Prompt>;
  /** The board's classes and style sheet, for its pictures. */
  kind: string;
  css: string;
}

const Nonce = /* @__PURE__ */ createContext<string | undefined>(undefined);

/** What a board's part needs, to stand in a guide as a picture. */
export function usePictureOptions(): PartOptions {
  return { locale: useReader().locale, nonce: useContext(Nonce) };
}

const isText = (thing: unknown): thing is Text =>
  typeof thing === 'string' || typeof thing === 'function';

function Block({ block }: { block: GuideBlock }): ReactElement {
  const t = useWords(say);
  if (isText(block)) return <p>{t.rich(block, BOLD)}</p>;
  if ('picture' in block) {
    return (
      <figure>
        {/* The caption tells it. Its pieces are buttons that would do nothing here. */}
        <div ref={(picture) => void picture?.setAttribute('inert', '')}>{block.picture}</div>
        <figcaption>{t.rich(block.caption, BOLD)}</figcaption>
      </figure>
    );
  }
  return (
    <ul className="fathom-guide-list">
      {block.list.map((item, n) => (
        <li key={n}>
          <span aria-hidden="true">{isText(item) ? '•' : item[0]}</span>
          <span>{t.rich(isText(item) ? item : item[1], BOLD)}</span>
        </li>
      ))}
    </ul>
  );
}

function Pages<Prompt>({
  title,
  parts,
  prompt,
}: Pick<GuideProps<Prompt>, 'title' | 'prompt'> & { parts: GuidePart<Prompt>[] }): ReactElement {
  const t = useWords(say);
  const ref = useRef<HTMLDivElement>(null);
  const sections = parts.flatMap((part) => part.sections);
  const cards = useMemo(() => parts.flatMap((part) => part.cards ?? []), [parts]);
  // A new object for each turn of the page, so that choosing a section again goes back to it.
  const [page, turnTo] = useState<{ section?: string | undefined; cards?: boolean }>(() => ({
    section: prompt
      ? firstFound([...parts].reverse(), (part) => part.sectionFor?.(prompt))
      : undefined,
  }));
  useEffect(() => {
    const all = [...(ref.current?.querySelectorAll('section[data-section]') ?? [])];
    const section = all.find((each) => each.getAttribute('data-section') === page.section);
    section?.scrollIntoView();
    if (page.cards) ref.current?.scrollIntoView();
    // The list of contents changes with each arrow key, and so keeps the focus.
    if (!ref.current?.querySelector('select:focus')) section?.querySelector('h3')?.focus();
  }, [page]);
  return (
    <div ref={ref}>
      <header className="fathom-guide-bar">
        <h2>{t.read(title)}</h2>
        <select
          aria-label={t('contents')}
          value={page.section ?? ''}
          onChange={({ target }) => turnTo({ section: target.value })}
        >
          <option value="" disabled>
            {t('contents')}
          </option>
          {sections.map(({ id, title: name }) => (
            <option key={id} value={id}>
              {t.read(name)}
            </option>
          ))}
        </select>
        <button
          type="button"
          className="fathom-button"
          aria-pressed={page.cards === true}
          onClick={() => turnTo({ cards: !page.cards })}
        >
          {t('cards')}
        </button>
      </header>
      {page.cards ? (
        <CardList cards={cards} />
      ) : (
        sections.map(({ id, title: name, blocks }) => (
          <section key={id} data-section={id}>
            <h3 tabIndex={-1}>{t.read(name)}</h3>
            {blocks.map((block, n) => (
              <Block key={n} block={block} />
            ))}
          </section>
        ))
      )}
    </div>
  );
}

/** The added parts, once all have come. One that cannot be fetched is left out. */
function useAdded<Prompt>(loaders: readonly LoadGuidePart<Prompt>[]): GuidePart<Prompt>[] | null {
  const [first] = useState(loaders);
  const [parts, setParts] = useState<GuidePart<Prompt>[] | null>(first.length > 0 ? null : []);
  useEffect(() => {
    const leaveOut = (error: unknown): [] => {
      console.warn('A part of the guide did not load:', error);
      return [];
    };
    if (first.length === 0) return;
    void Promise.all(first.map((load) => load().catch(leaveOut))).then((all) =>
      setParts(all.flat()),
    );
  }, [first]);
  return parts;
}

export function Guide<Prompt>(props: GuideProps<Prompt>): ReactElement {
  const { title, base, prompt, kind, css } = props;
  const added = useAdded(props.added ?? []);
  const parts = useMemo(() => [base, ...(added ?? [])], [base, added]);
  const isWorded = useFiles(props.locale, ['guide', ...parts.flatMap(({ files = [] }) => files)]);
  return (
    <Part {...props} kind={`${kind} fathom-guide`} css={css + GUIDE_CSS}>
      <Nonce.Provider value={props.nonce}>
        {added && isWorded && <Pages title={title} parts={parts} prompt={prompt} />}
      </Nonce.Provider>
    </Part>
  );
}
