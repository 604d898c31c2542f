import type { ReactElement } from 'react';
import type { AddedSkillType, AddedSource } from '../../types/added';
import { findArt } from '../added';

/** Each is one path on a 24 by 24 grid, filled even-odd, so that an inner shape is a hole. */
const PATHS = {
  influence: 'M2 6l5.5 5L12 3l4.5 8L22 6l-2 11H4zM4 18.5h16V21H4z',
  lore: 'M1.5 4.5Q7 3 11.2 6v15Q7 18 1.5 19.5zM22.5 4.5Q17 3 12.8 6v15q4.2-3 9.7-1.5z',
  observation:
    'M.5 12Q12-3 23.5 12 12 27 .5 12zM12 7a5 5 0 100 10 5 5 0 000-10zm0 2.3a2.7 2.7 0 110 5.4 2.7 2.7 0 010-5.4z',
  strength:
    'M4 6q0-2 2-2t2 2v4H4zM8.8 4.5q0-2 1.9-2t1.9 2V10H8.8zM13.4 4.5q0-2 1.8-2t1.8 2V10h-3.6zM17.8 6.5q0-2 1.6-2t1.6 2V13q0 4-3.5 6v3h-10v-3Q3 16.5 3 13q0-2 2-2h7q0 3-4 3v1q5 0 5.2-4h4.6z',
  will: 'M12 1q1 5 5 8.5 3 3 3 6A8 7.5 0 014 15.5Q4 12 7 8.5q.5 2.5 2 3Q8.5 5 12 1zm0 12.5q-3 3-3 5a3 2.7 0 006 0q0-2-3-5z',
  treachery:
    'M4 23q-1-7 5-10.5T15.5 7q0-2.5-2.5-2.5T11 7q1 1.5 2 .5 0 3-3 2T9 4q2-3.5 6.5-2.5T20 8q-.5 4-4.5 7T13 23z',
  fuel: 'M12 1q8 10 8 14.5a8 7.5 0 01-16 0Q4 11 12 1zM7 15q0 5 5 5.5v-1.7Q8.7 18.3 8.7 15z',
  food: 'M1.5 12h21q0 6-6 8v2h-9v-2q-6-2-6-8zM7 10q-2-2 0-4t0-4q4 2 1.8 4.5T7 10zm5 0q-2-2 0-4t0-4q4 2 1.8 4.5T12 10zm5 0q-2-2 0-4t0-4q4 2 1.8 4.5T17 10z',
  sanity:
    'M6 23v-6Q2.5 14 2.5 10a9 9 0 0118-.5l2.5 5-2.5 1V19q0 1.5-4.5 1v3zM11 4.5l-1.4 3.6L6 9.5l3.6 1.4 1.4 3.6 1.4-3.6L16 9.5l-3.6-1.4z',
  souls:
    'M9 3a4 4 0 110 8 4 4 0 010-8zM1 22q0-10 8-10t8 10zM17.5 5a3 3 0 110 6 3 3 0 010-6zM15.5 12.5Q23 11 23.5 22h-5q0-6.5-3-9.5z',
  travel: 'M1 14h22l-4 7H4zM5 10h13v3H5zM7.5 4h3v5h-3zM12.5 4h3v5h-3z',
  ritual:
    'M12 1a11 11 0 110 22 11 11 0 010-22zm0 1.8a9.2 9.2 0 100 18.4 9.2 9.2 0 000-18.4zM12 4l2 5.5 5.6.1-4.4 3.6 1.6 5.4L12 15.4l-4.8 3.2 1.6-5.4-4.4-3.6 5.6-.1z',
  captain:
    'M12 1a3.2 3.2 0 011.2 6.2V9H17v2h-3.8v8q4-.5 5.5-3.5L16.5 15l5-3 .8 5.5-1.6-1Q18 22 12 23q-6-1-8.7-6.5l-1.6 1 .8-5.5 5 3-2.2.5q1.5 3 5.5 3.5v-8H7V9h3.8V7.2A3.2 3.2 0 0112 1zm0 1.8a1.4 1.4 0 100 2.8 1.4 1.4 0 000-2.8z',
  keeper:
    'M6 1.5h15v17H6.5q-2 1.2 0 2.3H21v1.7H6q-3 0-3-3v-15q0-3 3-3zM12.5 4.5l-4 5.5 4 5.5 4-5.5z',
  hand: 'M9 2h12v17H9zM2 6.5L7.5 5v15.5H15l-9 2.5z',
  loyalty:
    'M1 7q5.5-2.5 11 0 5.5-2.5 11 0 0 11-6 11-3 0-5-3-2 3-5 3-6 0-6-11zm3.5 3.5q2 4.5 5.5 1.5-2-2.5-5.5-1.5zm15 0Q16 9.5 14 12q3.5 3 5.5-1.5z',
  feat: 'M12 1l3.2 7.3 7.8.8-5.9 5.2L18.8 22 12 18l-6.8 4 1.7-7.7L1 9.1l7.8-.8z',
  ability: 'M14 1L4 14h6l-1 9 11-14h-6.5z',
  item: 'M8 3h8v4h6v14H2V7h6zm2 2v2h4V5zm.5 7v4h3v-4z',
  spell:
    'M10 3l2.3 7.7L20 13l-7.7 2.3L10 23l-2.3-7.7L0 13l7.7-2.3zM19 1l1 3 3 1-3 1-1 3-1-3-3-1 3-1z',
  mythos: 'M14 1.5A10.5 10.5 0 1022.5 15 8.8 8.8 0 0114 1.5z',
  waypoint: 'M12 1q8 0 8 8 0 5-8 14Q4 14 4 9q0-8 8-8zm0 4.5a3.3 3.3 0 100 6.6 3.3 3.3 0 000-6.6z',
  damage: 'M12 0l2.5 7L21 3l-3 7 6 2.5-6.5 2.5 2.5 7-6.5-4L10 24l-1.5-7L1 19l5-6-6-4 7.5-.5L6 2z',
  chaos: 'M12 1l11 11-11 11L1 12zm0 5l-6 6 6 6 6-6zm0 3.5l2.5 2.5-2.5 2.5L9.5 12z',
  brig: 'M2 2h20v20H2zm2.5 2.5v15h3.3v-15zm5.8 0v15h3.4v-15zm5.9 0v15h3.3v-15z',
  'sick-bay': 'M8.5 2h7v6.5H22v7h-6.5V22h-7v-6.5H2v-7h6.5z',
};

export type IconName = keyof typeof PATHS | AddedSkillType | AddedSource['type'];

const ALL: Partial<Record<IconName, string>> = PATHS;

/** An icon in the colour of the text. What it means is always said in words nearby. */
export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="uf-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ALL[name] ?? findArt(({ icons }) => icons[name])} fillRule="evenodd" />
    </svg>
  );
}
