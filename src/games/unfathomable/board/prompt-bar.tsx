import type { ReactElement } from 'react';
import { keysOf } from '../../../engine/fields';
import { firstFound } from '../../../engine/lists';
import { inRow, type Text } from '../../../text/phrase';
import { cardFace, describe } from '../text';
import type { SkillType } from '../cards/components';
import { worthIn } from '../rules/checks/skill-check';
import { nameText, placeText } from '../text/names';
import type { UnfathomableOption } from '../types/view';
import { dangersOf, type Danger } from '../rules/turn/dangers';
import { signed } from '../../../text/parts';
import {
  ConfirmButtons,
  CountdownBar,
  GuideLink,
  Notices,
  PickButtons,
  PickItems,
  StatusLine,
  useWords,
} from '../../../react';
import { artOf } from './added';
import { Icon } from './art/icons';
import { Parts } from './cards';
import { Die } from './event-picture';
import { RevealButtons } from './loyalty';
import { say } from './messages';
import { OptionButtons } from './option-buttons';
import { Piece } from './piece';
import { useTable, type Table } from './table';
import { hasOwnItems } from './targets';

/** Says where to click, when no button does. */
function guideOf({ state: { prompt, pick }, targets, aim }: Table): Text {
  if (aim === 'loyalty') return say('guide.reveal');
  if (pick?.option.move === 'arrange') return say('guide.order');
  if (pick && hasOwnItems(pick.option)) return '';
  if (pick?.option.move === 'contribute') return say('guide.contribute');
  if (pick?.cancel) return say('guide.hand');
  if (pick) return say('guide.pick', { option: pick.option.label, onMap: targets.has('space') });
  if (aim) return '';
  if (prompt?.kind === 'action' && prompt.jailed) return say('guide.jailed');
  if (prompt?.kind === 'action' && prompt.left === 0) return '';
  if (prompt?.kind === 'action') return say('guide.action');
  if (prompt?.kind === 'arrange') return say('guide.top');
  if (targets.has('side')) return say('guide.side');
  if (targets.has('space')) return say('guide.space');
  return targets.has('hand') ? say('guide.card') : '';
}

function confirmText({ G, state: { pick } }: Table): Text {
  const ids = pick?.ids ?? [];
  const count = ids.length;
  switch (pick?.option.move) {
    case 'contribute': {
      const { check } = G;
      if (ids.length === 0 || !check) return say('confirm.addNone');
      const worths = ids
        .flatMap((id) => G.hand.find((card) => card === id) ?? [])
        .map((card) => worthIn(check, card));
      return say('confirm.add', {
        count,
        worth: signed(worths.reduce((sum, worth) => sum + worth, 0)),
      });
    }
    case 'draw':
      return say('confirm.draw', { count });
    case 'discard':
    case 'repair':
    case 'escape':
    case 'useAlly':
      return say('confirm.discard', { count });
    default:
      return '';
  }
}

/** What an action that is aimed at, or waits to be confirmed, would do. */
function Explanation({ option }: { option: UnfathomableOption | undefined }): ReactElement | null {
  const { G, words } = useTable();
  const added = option && firstFound(artOf(G), (art) => art.cardOf(option));
  if (added) return <Parts parts={cardFace(added, words).parts.slice(0, 1)} />;
  const card =
    option?.move === 'playCard'
      ? ({ type: 'skillCard', id: option.args.card } as const)
      : option?.move === 'useSpace'
        ? ({ type: 'space', id: option.args.action } as const)
        : option?.move === 'use' && option.args;
  return card ? <Parts parts={cardFace(card, words).parts} /> : null;
}

/** The roll or the defeat that hangs in the air. */
function Suspense(): ReactElement | null {
  const t = useWords(say);
  const { G, state, words } = useTable();
  const { roll, defeat } = G;
  // Who is asked reads it in the question.
  if (defeat && state.prompt?.kind === 'react') return null;
  if (defeat) {
    const text =
      defeat.victim === 'character'
        ? t('suspense.character', { player: state.nameOf(defeat.seat) })
        : t('suspense.passenger', {
            onDeck: defeat.place !== 'supply',
            place: placeText(defeat.place),
          });
    return (
      <p className="uf-suspense">
        <Icon name="damage" /> {text}
      </p>
    );
  }
  if (!roll) return null;
  return (
    <p className="uf-suspense">
      <Die face={roll.face} />
      <span>
        {roll.modifier !== 0 && (
          <b>{`${signed(roll.modifier)}${roll.result === null ? '' : ` = ${roll.result}`}. `}</b>
        )}
        {describe(roll.reason, words)}
      </span>
    </p>
  );
}

function Decks(): ReactElement[] {
  const t = useWords(say);
  const { G, targets } = useTable();
  return keysOf<SkillType>(G.players[0]?.mayHold ?? {})
    .filter((skill) => targets.at(`deck:${skill}`))
    .map((skill) => (
      <Piece
        key={skill}
        spot={`deck:${skill}`}
        className="uf-deck"
        data-skill={skill}
        label={t('deck', { skill: nameText(skill), count: G.decks[skill] ?? 0 })}
      >
        <Icon name={skill} />
        {t.read(nameText(skill))}
      </Piece>
    ));
}

/** A button for each answer that has no thing on the table. */
function Answers(): ReactElement {
  const t = useWords(say);
  const table = useTable();
  const { G, state, targets, aim, setAim } = table;
  const { prompt, pick } = state;
  const aiming = aim !== null && !pick;
  const mayReveal =
    prompt?.kind === 'action' &&
    prompt.left > 0 &&
    !aim &&
    !pick &&
    G.loyaltyCards.length > 0 &&
    !G.players[Number(G.seat)]?.revealed;
  return (
    <div className="fathom-row" data-aiming={aiming ? '' : undefined}>
      <Decks />
      <PickButtons state={state}>{t.read(confirmText(table)) || undefined}</PickButtons>
      <OptionButtons options={targets.buttons} />
      {aim === 'loyalty' && <RevealButtons />}
      {mayReveal && (
        <button
          type="button"
          className="fathom-button fathom-quiet"
          data-spot="loyalty"
          onClick={() => setAim('loyalty')}
        >
          {t('reveal')}
        </button>
      )}
      {aiming && (
        <button
          type="button"
          className="fathom-button fathom-quiet"
          data-target=""
          onClick={() => setAim(null)}
        >
          {t('back')}
        </button>
      )}
    </div>
  );
}

function dangerText({ ending, left }: Danger): Text {
  if (ending === 'sixRoomsDamaged') return say('danger.rooms', { left });
  if (ending === 'tooFewDeepOnes') return say('danger.deepOnes', { left });
  return say('danger.dial', { name: nameText(ending), left });
}

/** What a player must not overlook: a loss that is near, and a loyalty card not yet seen. */
function Warnings(): ReactElement | null {
  const t = useWords(say);
  const { G, loyalty } = useTable();
  const dangers = G.waitingOn.length > 0 ? dangersOf(G) : [];
  const lines = [...(loyalty.isNew ? [say('loyalty.news')] : []), ...dangers.map(dangerText)];
  return lines.length > 0 ? <p className="uf-warnings">{t.read(inRow(lines))}</p> : null;
}

/** The question, what is at stake, and the answers. */
export function PromptBar(): ReactElement {
  const t = useWords(say);
  const table = useTable();
  const { state, targets, aim } = table;
  const { prompt, pick, pending, countdown } = state;
  const aiming = aim !== null && !pick;
  return (
    <section
      className="uf-prompt"
      aria-label={t('decision')}
      data-prompt={prompt?.kind}
      data-prompt-id={prompt?.id}
    >
      <StatusLine state={state} />
      <div className="uf-asking" aria-live="polite">
        <p className="fathom-question">{pick?.cancel ? pick.option.label : prompt?.text}</p>{' '}
        <p className="fathom-note">
          {pending ? (
            <Explanation option={pending.option} />
          ) : pick?.option.move === 'useAlly' ? (
            <Explanation option={pick.option} />
          ) : aiming && targets.buttons.length === 1 ? (
            <Explanation option={targets.buttons[0]} />
          ) : (
            t.read(guideOf(table))
          )}
        </p>
      </div>
      <Warnings />
      <Suspense />
      {pick && hasOwnItems(pick.option) && <PickItems pick={pick} />}
      <div className="uf-answers">
        <div className="fathom-row">
          <ConfirmButtons state={state} />
        </div>
        {!pending && <Answers />}
        {countdown && <CountdownBar key={state.key} countdown={countdown} />}
      </div>
      <Notices state={state} />
      <GuideLink />
    </section>
  );
}
