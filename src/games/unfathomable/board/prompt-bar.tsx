import type { ReactElement } from 'react';
import { counted } from '../../../engine/english';
import { cardFace, describe, displayName } from '../text';
import { SKILL_TYPES } from '../cards/components';
import { worthIn } from '../rules/checks/skill-check';
import type { UnfathomableOption } from '../types/view';
import { dangersOf } from '../rules/turn/dangers';
import { dangerText } from '../text/guidance';
import { signed } from '../text/grammar';
import {
  ConfirmButtons,
  CountdownBar,
  Notices,
  PickButtons,
  PickItems,
  StatusLine,
} from '../../../react';
import { Icon } from './art/icons';
import { Parts } from './cards';
import { Die } from './event-picture';
import { RevealButtons } from './loyalty';
import { OptionButtons } from './option-buttons';
import { Piece } from './piece';
import { useTable, type Table } from './table';

/** Says where to click, when no button does. */
function guideOf({ state: { prompt, pick }, targets, aim }: Table): string {
  if (aim === 'loyalty') return 'Only a traitor can do this, and it cannot be undone.';
  if (pick?.option.move === 'arrange') return 'Put the rest in order. The last goes lowest.';
  if (pick?.option.move === 'contribute')
    return 'Select ◆ cards. Speak of them only as “a lot” or “a little”.';
  if (pick?.cancel) return 'Select ◆ cards from your hand.';
  if (pick) return `${pick.option.label}${targets.has('space') ? ' on the map' : ''}.`;
  if (aim) return '';
  if (prompt?.kind === 'action' && prompt.jailed)
    return 'You cannot move. Choose a ◆ card or a button.';
  if (prompt?.kind === 'action')
    return 'Choose a ◆ space to move there, a ◆ card to use it, or a button.';
  if (prompt?.kind === 'arrange') return 'Choose the card that stays on top.';
  if (targets.has('side')) return 'Your options are on the mythos card.';
  if (targets.has('space')) return 'Choose a ◆ space on the map.';
  return targets.has('hand') ? 'You can use a ◆ card.' : '';
}

function confirmText({ G, state: { pick } }: Table): string | undefined {
  const ids = pick?.ids ?? [];
  const cards = counted(ids.length, 'card');
  switch (pick?.option.move) {
    case 'contribute': {
      const { check } = G;
      if (ids.length === 0 || !check) return 'Add no cards';
      const worths = ids
        .flatMap((id) => G.hand.find((card) => card === id) ?? [])
        .map((card) => worthIn(check, card));
      return `Add ${cards} (${signed(worths.reduce((sum, worth) => sum + worth, 0))})`;
    }
    case 'draw':
      return `Draw ${cards}`;
    case 'discard':
    case 'repair':
    case 'escape':
      return `Discard ${cards}`;
    default:
      return undefined;
  }
}

/** What an action that is aimed at, or waits to be confirmed, would do. */
function Explanation({ option }: { option: UnfathomableOption | undefined }): ReactElement | null {
  const { words } = useTable();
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
  const { G, state, words } = useTable();
  const { roll, defeat } = G;
  // Who is asked reads it in the question.
  if (defeat && state.prompt?.kind === 'react') return null;
  if (defeat) {
    const where =
      defeat.victim === 'passenger' && defeat.place !== 'supply'
        ? ` on ${displayName(defeat.place)}`
        : '';
    const who = defeat.victim === 'character' ? state.nameOf(defeat.seat) : `A passenger${where}`;
    return (
      <p className="uf-suspense">
        <Icon name="damage" /> {who} is about to be defeated.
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
  const { G, targets } = useTable();
  return SKILL_TYPES.filter((skill) => targets.at(`deck:${skill}`)).map((skill) => (
    <Piece
      key={skill}
      spot={`deck:${skill}`}
      className="uf-deck"
      data-skill={skill}
      label={`${displayName(skill)} deck, ${counted(G.decks[skill], 'card')}`}
    >
      <Icon name={skill} />
      {displayName(skill)}
    </Piece>
  ));
}

/** A button for each answer that has no thing on the table. */
function Answers(): ReactElement {
  const table = useTable();
  const { G, state, targets, aim, setAim } = table;
  const { prompt, pick } = state;
  const aiming = aim !== null && !pick;
  const mayReveal =
    prompt?.kind === 'action' && !aim && !pick && !G.players[Number(G.seat)]?.revealed;
  return (
    <div className="fathom-row" data-aiming={aiming ? '' : undefined}>
      <Decks />
      <PickButtons state={state}>{confirmText(table)}</PickButtons>
      <OptionButtons options={targets.buttons} />
      {aim === 'loyalty' && <RevealButtons />}
      {mayReveal && (
        <button
          type="button"
          className="fathom-button fathom-quiet"
          data-spot="loyalty"
          onClick={() => setAim('loyalty')}
        >
          Reveal…
        </button>
      )}
      {aiming && (
        <button
          type="button"
          className="fathom-button fathom-quiet"
          data-target=""
          onClick={() => setAim(null)}
        >
          Back
        </button>
      )}
    </div>
  );
}

/** What a player must not overlook: a loss that is near, and a loyalty card not yet seen. */
function Warnings(): ReactElement | null {
  const { G, loyalty } = useTable();
  const dangers = G.waitingOn.length > 0 ? dangersOf(G) : [];
  const lines = [
    ...(loyalty.isNew ? ['You have a new loyalty card: hold it down to see it.'] : []),
    ...dangers.map(dangerText),
  ];
  return lines.length > 0 ? <p className="uf-warnings">{lines.join(' ')}</p> : null;
}

/** The question, what is at stake, and the answers. */
export function PromptBar(): ReactElement {
  const table = useTable();
  const { state, targets, aim } = table;
  const { prompt, pick, pending, countdown } = state;
  const aiming = aim !== null && !pick;
  return (
    <section
      className="uf-prompt"
      aria-label="The decision"
      data-prompt={prompt?.kind}
      data-prompt-id={prompt?.id}
    >
      <StatusLine state={state} />
      <div className="uf-asking" aria-live="polite">
        <p className="fathom-question">{pick?.cancel ? pick.option.label : prompt?.text}</p>{' '}
        <p className="fathom-note">
          {pending ? (
            <Explanation option={pending.option} />
          ) : aiming && targets.buttons.length === 1 ? (
            <Explanation option={targets.buttons[0]} />
          ) : (
            guideOf(table)
          )}
        </p>
      </div>
      <Warnings />
      <Suspense />
      {pick?.option.move === 'arrange' && <PickItems pick={pick} />}
      <div className="uf-answers">
        <div className="fathom-row">
          <ConfirmButtons state={state} />
        </div>
        {!pending && <Answers />}
        {countdown && <CountdownBar key={state.key} countdown={countdown} />}
      </div>
      <Notices state={state} />
    </section>
  );
}
