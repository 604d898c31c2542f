/** Every English message as ICU source, for templates and for checking a translation. */
import app from '../../../locales/en/app.json';
import common from '../../../locales/en/common.json';
import finspan from '../../../locales/en/finspan.json';
import finspanBoard from '../../../locales/en/finspan-board.json';
import finspanHints from '../../../locales/en/finspan-hints.json';
import lesson from '../../../locales/en/lesson.json';
import guide from '../../../locales/en/guide.json';
import finspanLesson from '../../../locales/en/finspan-lesson.json';
import finspanGuide from '../../../locales/en/finspan-guide.json';
import sharksAndReefsLesson from '../../../locales/en/sharks-and-reefs-lesson.json';
import sharksAndReefsGuide from '../../../locales/en/sharks-and-reefs-guide.json';
import unfathomableLesson from '../../../locales/en/unfathomable-lesson.json';
import unfathomableGuide from '../../../locales/en/unfathomable-guide.json';
import kit from '../../../locales/en/kit.json';
import refusals from '../../../locales/en/refusals.json';
import replay from '../../../locales/en/replay.json';
import fromTheAbyssGuide from '../../../locales/en/from-the-abyss-guide.json';
import fromTheAbyssLesson from '../../../locales/en/from-the-abyss-lesson.json';
import fromTheAbyss from '../../../locales/en/from-the-abyss.json';
import sharksAndReefs from '../../../locales/en/sharks-and-reefs.json';
import unfathomable from '../../../locales/en/unfathomable.json';
import unfathomableBoard from '../../../locales/en/unfathomable-board.json';
import unfathomableHints from '../../../locales/en/unfathomable-hints.json';
import unfathomableTalk from '../../../locales/en/unfathomable-talk.json';
import { FINSPAN_CARDS } from '../../games/finspan/cards/deck';
import { FORAGE_FISH } from '../../games/finspan/cards/mat';
import { ALLIES } from '../../games/unfathomable/from-the-abyss/cards/allies';
import { PRELUDES } from '../../games/unfathomable/from-the-abyss/cards/components';
import { CHARACTERS } from '../../games/unfathomable/cards/characters';
import { SKILL_CARDS } from '../../games/unfathomable/cards/skill-cards';
import { fixedNameId, OUR_CARDS } from '../../games/unfathomable/text/card-names';
import { FINSPAN_EXPANSIONS, UNFATHOMABLE_EXPANSIONS } from '../expansions';

type File = Readonly<Record<string, string>>;

const namesOf = (catalogue: string, cards: readonly { id: string; name: string }[]): File =>
  Object.fromEntries(cards.map(({ id, name }) => [`${catalogue}.${id}`, name]));

function unfathomableCards(): File {
  const fixed = [
    ...[
      ...Object.values(CHARACTERS),
      ...UNFATHOMABLE_EXPANSIONS.flatMap(({ characters }) => characters),
    ].flatMap(({ name, role, ability, feat, reveal }) => [
      name,
      role,
      ability.name,
      feat.name,
      reveal.name,
    ]),
    ...[
      ...Object.values(SKILL_CARDS),
      ...UNFATHOMABLE_EXPANSIONS.flatMap(({ skillCards }) => skillCards),
      ...Object.values(ALLIES),
      ...PRELUDES,
    ].map(({ name }) => name),
  ];
  return namesOf('unfathomable-cards', [
    ...[OUR_CARDS, ...UNFATHOMABLE_EXPANSIONS.map(({ cards }) => cards)].flatMap((decks) =>
      Object.values(decks).flat(),
    ),
    ...fixed.map((name) => ({ id: fixedNameId(name), name })),
  ]);
}

/** By the file's name. The cards' English names are in their records, and in no file. */
export function englishFiles(): Record<string, File> {
  const fish = [
    ...FORAGE_FISH,
    ...FINSPAN_CARDS,
    ...FINSPAN_EXPANSIONS.flatMap(({ cards }) => cards),
  ];
  return {
    common: common,
    kit: kit,
    refusals: refusals,
    replay: replay,
    lesson: lesson,
    guide: guide,
    'finspan-lesson': finspanLesson,
    'finspan-guide': finspanGuide,
    'sharks-and-reefs-lesson': sharksAndReefsLesson,
    'sharks-and-reefs-guide': sharksAndReefsGuide,
    'unfathomable-lesson': unfathomableLesson,
    'unfathomable-guide': unfathomableGuide,
    finspan: finspan,
    'finspan-board': finspanBoard,
    'finspan-cards': namesOf('finspan-cards', fish),
    'finspan-hints': finspanHints,
    'sharks-and-reefs': sharksAndReefs,
    unfathomable: unfathomable,
    'unfathomable-board': unfathomableBoard,
    'from-the-abyss-guide': fromTheAbyssGuide,
    'from-the-abyss-lesson': fromTheAbyssLesson,
    'from-the-abyss': fromTheAbyss,
    'unfathomable-cards': unfathomableCards(),
    'unfathomable-hints': unfathomableHints,
    'unfathomable-talk': unfathomableTalk,
    app: app,
  };
}
