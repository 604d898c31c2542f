import type { ReactElement } from 'react';
import { goalText } from '../text/wording';
import { type Goal } from '../types/view';
import { type GoalId } from '../cards/goal-faces';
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

function StandingChip({
  seat,
  name,
  standing,
}: {
  seat: string;
  name: string;
  standing: Standing;
}): ReactElement {
  // "Player 2" goes by its number, and any other name by its first letter.
  const initial = /^Player (\d)$/.exec(name)?.[1] ?? [...name][0];
  return (
    <span className="fs-standing" data-seat={seat} title={name}>
      <i aria-hidden="true">{initial}</i>
      <span className="fathom-unseen">{name}: </span>
      {standing.points}
      {standing.bonus > 0 && `+${standing.bonus}`}
    </span>
  );
}

function GoalTile({ table: { G, state }, goal }: { table: Table; goal: Goal }): ReactElement {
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
              <StandingChip key={seat} seat={seat} name={state.nameOf(seat)} standing={standing} />
            )
          );
        })}
        {goal.nautoma && <StandingChip seat="nautoma" name="Nautoma" standing={goal.nautoma} />}
      </span>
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
      </li>
    </ol>
  );
}
