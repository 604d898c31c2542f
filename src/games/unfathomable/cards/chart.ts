/**
 * Where each place lies on a chart of 1000 by 600. The bow points right, so starboard, with the odd
 * numbers (U10), is at the bottom.
 */
import type { SpaceId } from './board';

const WIDTH = 1000;
const HEIGHT = 600;

export type Place = SpaceId | 'deep';
type Box = readonly [x: number, y: number, width: number, height: number];

/** Where one place lies on the chart. */
export interface Area {
  /** An SVG path. */
  outline: string;
  /** An SVG transform, where the outline is that of the place's twin to port. */
  transform?: string;
  /** Where its name and its figures go. */
  box: Box;
}

export const FLIP = `matrix(1 0 0 -1 0 ${HEIGHT})`;
const HULL =
  'M190 92H690C810 92 910 190 962 300C910 410 810 508 690 508H190C130 508 108 420 108 300C108 180 130 92 190 92Z';

function plain(x: number, y: number, width: number, height: number): Area {
  return { outline: `M${x} ${y}h${width}v${height}h${-width}z`, box: [x, y, width, height] };
}

function twin({ outline, box: [x, y, width, height] }: Area): Area {
  return { outline, transform: FLIP, box: [x, HEIGHT - y - height, width, height] };
}

/** A room amidships, which wraps round the Brig or the Sick Bay. */
function cabin(x: number): Area {
  return { outline: `M${x} 162h180V300h-20V264H${x + 20}V300H${x}z`, box: [x, 162, 180, 102] };
}

function areas(): Readonly<Record<Place, Area>> {
  const bowWater: Area = {
    outline: 'M670 0H1000V300H962C910 190 810 92 690 92H670Z',
    box: [780, 0, 220, 112],
  };
  const sternWater: Area = {
    outline: 'M84 0H310V92H190C130 92 108 180 108 300H84Z',
    box: [90, 0, 220, 92],
  };
  const bowDeck: Area = {
    outline: 'M670 92H690C810 92 910 190 962 300H805C800 220 760 162 690 162H670Z',
    box: [790, 182, 125, 112],
  };
  const sternDeck: Area = {
    outline: 'M310 92H190C130 92 108 180 108 300H160V190Q160 162 188 162H310Z',
    box: [150, 92, 160, 70],
  };
  const [foreWater, aftWater] = [plain(490, 0, 180, 92), plain(310, 0, 180, 92)];
  const [foreDeck, aftDeck] = [plain(490, 92, 180, 70), plain(310, 92, 180, 70)];
  return {
    deep: { outline: 'M0 0H84V600H0z', box: [0, 130, 100, 340] },
    'water-1': twin(bowWater),
    'water-2': bowWater,
    'water-3': twin(foreWater),
    'water-4': foreWater,
    'water-5': twin(aftWater),
    'water-6': aftWater,
    'water-7': twin(sternWater),
    'water-8': sternWater,
    'deck-1': twin(bowDeck),
    'deck-2': bowDeck,
    'deck-3': twin(foreDeck),
    'deck-4': foreDeck,
    'deck-5': twin(aftDeck),
    'deck-6': aftDeck,
    'deck-7': twin(sternDeck),
    'deck-8': sternDeck,
    bridge: {
      outline: 'M670 162H690C760 162 800 220 805 300C800 380 760 438 690 438H670Z',
      box: [670, 215, 122, 170],
    },
    chapel: twin(cabin(490)),
    'captains-cabin': cabin(490),
    'cargo-hold': twin(cabin(310)),
    galley: cabin(310),
    'boiler-room': {
      outline: 'M310 162H188Q160 162 160 190V410Q160 438 188 438H310Z',
      box: [160, 215, 150, 170],
    },
    'sick-bay': plain(510, 264, 140, 72),
    brig: plain(330, 264, 140, 72),
  };
}

/** The board's drawing of the ship, for a UI of your own. `hull` is an SVG path. */
export const SHIP_LAYOUT = {
  width: WIDTH,
  height: HEIGHT,
  hull: HULL,
  places: /* @__PURE__ */ areas(),
};
