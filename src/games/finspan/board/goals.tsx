import type { ReactElement } from 'react';
import { firstFound } from '../../../engine/lists';
import { useWords } from '../../../react';
import { chipOf } from '../../../text/names';
import type { Phrase } from '../../../text/phrase';
import { GOAL_FACES, type GoalId } from '../cards/goal-faces';
import type { BaseGoal } from '../rules/goal-counts';
import { BONUS_FOR_MOST, bonusInPlay, nautomaBase } from '../rules/goals';
import { goalWords } from '../text/kinds';
import { addedWordsOf } from '../text/wording';
import { type Standing } from '../types/scores';
import { type Goal } from '../types/view';
import { useArt } from './added';
import { Icons, type IconName } from './art/icons';
import { say } from './messages';
import type { Table } from './table';

const GOAL_ICONS: Readonly<Record<BaseGoal, readonly IconName[]>> = {
  eggsAndYoung: ['egg', 'young'],
  smallFish: ['small', 'fish'],
  fish: ['fish'],
  young: ['young'],
  predatorTags: ['predator'],
  consumedFish: ['consume'],
  fullRows: ['fish', 'fish', 'fish'],
  fishWithTokens: ['fish', 'egg'],
  otherTags: ['bioluminescent', 'camouflage', 'venomous'],
  eggPairs: ['egg', 'egg'],
  mediumFish: ['medium', 'fish'],
  schools: ['school'],
  eggTriples: ['egg', 'egg', 'egg'],
  largeFish: ['large', 'fish'],
  fishWithoutTokens: ['fish'],
  ifActivatedFish: ['ifActivated', 'fish'],
};

export function GoalIcons({ goal, most }: { goal: GoalId; most?: number }): ReactElement {
  const art = useArt();
  const base: Partial<Record<GoalId, readonly IconName[]>> = GOAL_ICONS;
  const names = base[goal] ?? firstFound(art, ({ goals }) => goals[goal]) ?? ['marker'];
  return <Icons names={names.slice(0, most)} />;
}

interface ChipProps {
  seat: string;
  name: string;
  chip: string;
  standing: Standing;
}

function StandingChip({ seat, name, chip, standing }: ChipProps): ReactElement {
  return (
    <span className="fs-standing" data-seat={seat} title={name}>
      <i aria-hidden="true">{chip}</i>
      <span className="fathom-unseen">{name}: </span>
      {standing.points}
      {standing.bonus > 0 && `+${standing.bonus}`}
    </span>
  );
}

/** The Nautoma has no ocean to count, so its number needs a word. */
function nautomaNote({ G: { nautoma }, expansions }: Table, goal: Goal): Phrase | undefined {
  const faces = [...GOAL_FACES, ...expansions.flatMap(({ goalFaces }) => goalFaces)];
  const face = faces.find(({ week, id }) => week === goal.week && id === goal.id);
  if (!nautoma || !goal.nautoma || !face) return undefined;
  if (nautoma.level === 1) return say('goal.nautomaNone');
  const base = nautomaBase(nautoma.level, face);
  const { count } = goal.nautoma;
  return say('goal.nautoma', { count, base, markers: count - base });
}

function GoalTile({ table, goal }: { table: Table; goal: Goal }): ReactElement {
  const t = useWords(say);
  const { G, state } = table;
  const seats = G.players.map(({ seat }) => seat);
  // The view still has the English for a goal of an expansion that the board was not given.
  const goalName = goalWords(goal.id, addedWordsOf(table));
  const note = nautomaNote(table, goal);
  return (
    <li
      aria-current={goal.week === G.week ? 'step' : undefined}
      data-scored={goal.scored ? '' : undefined}
    >
      <span className="fs-tile">
        <GoalIcons goal={goal.id} />
        <b title={t('goal.each', { points: goal.each })}>×{goal.each}</b>
      </span>
      <span>
        <small>
          {t('week', goal)}
          {goal.scored && ' ✓'}
        </small>{' '}
        {goalName === goal.id ? goal.text : t.read(goalName)}
      </span>
      <span className="fs-standings">
        {G.players.map(({ seat }, n) => {
          const standing = goal.players[n];
          return (
            standing && (
              <StandingChip
                key={seat}
                seat={seat}
                name={state.nameOf(seat)}
                chip={chipOf(seat, seats, t.reader)}
                standing={standing}
              />
            )
          );
        })}
        {goal.nautoma && (
          <StandingChip seat="nautoma" name={t('nautoma')} chip="≈" standing={goal.nautoma} />
        )}
      </span>
      {note && <small className="fs-goal-note">{t.read(note)}</small>}
    </li>
  );
}

/** The goal board: each week's goal, with the points as they were scored or as they stand. */
export function Goals({ table }: { table: Table }): ReactElement {
  const t = useWords(say);
  const { goals, week } = table.G;
  return (
    <ol className="fs-goals" aria-label={t('goals')}>
      {goals.map((goal) => (
        <GoalTile key={goal.week} table={table} goal={goal} />
      ))}
      <li aria-current={week === 4 ? 'step' : undefined}>
        <span>
          <small>{t('week', { week: 4 })}</small> {t('goal.gameEnd')}
        </span>
        {bonusInPlay(table.G) && (
          <small className="fs-goal-note">{t('goal.bonus', { bonus: BONUS_FOR_MOST })}</small>
        )}
      </li>
    </ol>
  );
}
