import type { ReactElement } from 'react';
import { counted } from '../../../engine/english';
import { chipOf } from '../../../engine/names';
import { BONUS_FOR_MOST, bonusInPlay, nautomaBase } from '../rules/goals';
import { goalText } from '../text/wording';
import { type FinspanView, type Goal } from '../types/view';
import { GOAL_FACES, type GoalId } from '../cards/goal-faces';
import { type Standing } from '../types/scores';
import { Icons, type IconName } from './art/icons';
import type { Table } from './table';

export const GOAL_ICONS: Readonly<Record<GoalId, readonly IconName[]>> = {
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
function nautomaNote({ nautoma }: FinspanView, goal: Goal): string | undefined {
  const face = GOAL_FACES.find(({ week, id }) => week === goal.week && id === goal.id);
  if (!nautoma || !goal.nautoma || !face) return undefined;
  if (nautoma.level === 1) return 'At level 1 the Nautoma scores no goal.';
  const base = nautomaBase(nautoma.level, face);
  const markers = counted(goal.nautoma.count - base, 'marker');
  return `The Nautoma counts ${goal.nautoma.count}: a base of ${base}, plus ${markers}.`;
}

function GoalTile({ table: { G, state }, goal }: { table: Table; goal: Goal }): ReactElement {
  const seats = G.players.map(({ seat }) => seat);
  const note = nautomaNote(G, goal);
  return (
    <li
      aria-current={goal.week === G.week ? 'step' : undefined}
      data-scored={goal.scored ? '' : undefined}
    >
      <span className="fs-tile">
        <Icons names={GOAL_ICONS[goal.id]} />
        <b title={`Points for each: ${goal.each}`}>×{goal.each}</b>
      </span>
      <span>
        <small>
          Week {goal.week}
          {goal.scored && ' ✓'}
        </small>{' '}
        {goalText(goal.id)}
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
                chip={chipOf(seat, seats, state.names)}
                standing={standing}
              />
            )
          );
        })}
        {goal.nautoma && (
          <StandingChip seat="nautoma" name="Nautoma" chip="≈" standing={goal.nautoma} />
        )}
      </span>
      {note && <small className="fs-goal-note">{note}</small>}
    </li>
  );
}

/** The goal board: each week's goal, with the points as they were scored or as they stand. */
export function Goals({ table }: { table: Table }): ReactElement {
  const { goals, week } = table.G;
  return (
    <ol className="fs-goals" aria-label="Goals">
      {goals.map((goal) => (
        <GoalTile key={goal.week} table={table} goal={goal} />
      ))}
      <li aria-current={week === 4 ? 'step' : undefined}>
        <span>
          <small>Week 4</small> game-end abilities
        </span>
        {bonusInPlay(table.G) && (
          <small className="fs-goal-note">
            +{BONUS_FOR_MOST} marks who has the most points for a goal, and so scores{' '}
            {BONUS_FOR_MOST} more.
          </small>
        )}
      </li>
    </ol>
  );
}
