/** The eight portraits, on the grid of the base game's. */
import { MOUSTACHE, SHIRT, type Look } from '../../board/art/portrait';
import type { AbyssCharacterId } from '../types/pieces';

export const ABYSS_LOOKS: Readonly<Record<AbyssCharacterId, Look>> = {
  antar: {
    wall: '#8c7a54',
    skin: '#c08a58',
    coat: '#b89a62',
    over: [
      SHIRT,
      ['#8f7442', 'M19 48l6-5 5 20h-5zM45 48l-6-5-5 20h5z'],
      ['#1b1512', MOUSTACHE],
      ['#a3261f', 'M21 21l3-16h16l3 16q-11-3-22 0z'],
      ['#14161c', 'M32 5h2q10 1 12 12h-3q-1-9-11-10z'],
    ],
  },
  avery: {
    wall: '#3f8a94',
    skin: '#e9bd9a',
    coat: '#e8e4d8',
    over: [
      ['#24456e', 'M11 54l8-5h26l8 5zM7 58h50l1 3H6z'],
      ['#c98a3a', 'M19 22h26v10l-4-8-9 2-9-2-4 8z'],
      ['#24456e', 'M19 22Q18 8 32 8t13 14z'],
      ['#35608f', 'M18 18h28v5H18z'],
      ['#d9dde2', 'M30 54h7v4h-3l-2 3-3-2z'],
    ],
  },
  guillaume: {
    wall: '#5a4a86',
    skin: '#f0d6c0',
    coat: '#2a1a38',
    behind: ['#d8d8dc', 'M14 46q-5-18 2-26-2-12 12-12 10-4 16 4 9 2 6 14 5 10 0 20z'],
    over: [
      ['#efe8d8', 'M26 45h12l3 6-5 2 2 7-6-3-6 3 2-7-5-2z'],
      ['#ececf0', 'M19 28q-1-16 13-15 14-1 13 15-5-9-13-7-8-2-13 7z'],
      ['#d8d8dc', 'M29 41h6l-3 9z'],
    ],
  },
  ida: {
    wall: '#b8704a',
    skin: '#6f452c',
    coat: '#c9c2b0',
    behind: ['#17120f', 'M16 36q-2-18 16-18t16 18z'],
    over: [
      ['#f7f4ec', 'M22 51h20v13H22z'],
      ['#b5342c', 'M24 45l8 4 8-4-4 8h-8z'],
      ['#f7f4ec', 'M21 21v-7Q12 12 16 5q3-4 8-2 8-5 16 0 5-2 8 2 4 7-5 9v7z'],
      ['#cfc9b8', 'M21 17h22v2H21z'],
    ],
  },
  kokoj: {
    wall: '#6e7f4a',
    skin: '#8f5c38',
    coat: '#6b2430',
    behind: ['#1a1412', 'M18 30q-3-18 14-18t14 18l4 28-5 2-4-22H23l-4 22-5-2z'],
    over: [
      ['#1a1412', 'M19 28q0-15 13-15t13 15q-8-3-13-10-5 7-13 10z'],
      ['#e3c069', 'M24 48q8 8 16 0l1 2q-9 9-18 0z'],
      ['#7fc4a0', 'M44 36q7-3 12 0 1 14-6 18-7-4-6-18zm2 5l3 2v-2zm8 0h-3v2z'],
    ],
  },
  raul: {
    wall: '#7a8a9c',
    skin: '#d6a57a',
    coat: '#17171c',
    over: [
      SHIRT,
      ['#f7f4ec', 'M25 47l7 3 7-3v6l-7-2-7 2z'],
      ['#14100e', 'M19 27q-2-17 15-15 13 1 11 15-2-7-6-9-8 4-17 2z'],
      ['#14100e', 'M26 36h12v1.4H26z'],
      ['#f7f4ec', 'M44 53l8 2-1 9h-8z'],
    ],
  },
  sardaana: {
    wall: '#6f9cb8',
    skin: '#e2b688',
    coat: '#6a4a30',
    behind: [
      '#e9e2d2',
      'M32 3q8-3 12 3 8 1 7 9 6 5 3 12 4 8-2 13 1 9-8 10H20q-9-1-8-10-6-5-2-13-3-7 3-12-1-8 7-9 4-6 12-3z',
    ],
    over: [
      ['#17120f', 'M20 27q0-14 12-14t12 14l-5-6H25z'],
      ['#b5342c', 'M14 55h36v2H14z'],
      ['#2a2f38', 'M25 54h6v9h-6zM33 54h6v9h-6z'],
    ],
  },
  'mui-choo': {
    wall: '#4a8a74',
    skin: '#dcae7e',
    coat: '#27405c',
    behind: ['#17120f', 'M19 22h26v16H19z'],
    over: [
      ['#c9d6e0', 'M32 50l8 5-1 2-8-4z'],
      ['#17120f', 'M20 21h24v5l-12-3-12 3z'],
      ['#d9bd72', 'M5 22L32 4l27 18q-27 4-54 0z'],
      ['#a88a44', 'M32 4l-9 19h2zM32 4l9 19h-2z'],
    ],
  },
};
