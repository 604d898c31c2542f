/** What a fish looks like, from its card alone, so that any set of cards is a varied one. */
import { sizeOf, type FishCard, type Size, type Tag } from '../../cards/card';
import type { PlanName } from './plans';

/** A card, or a forage fish. */
export type Drawable = Pick<FishCard, 'name' | 'lengthCm'> &
  Partial<Pick<FishCard, 'tags' | 'zones'>>;

export type Pattern = 'plain' | 'bars' | 'stripes' | 'spots' | 'mottled' | 'scales' | 'twoTone';

export interface Looks {
  plan: PlanName;
  pattern: Pattern;
  back: string;
  flank: string;
  belly: string;
  fin: string;
  marking: string;
  tags: readonly Tag[];
  /** A number from 0 to 1 that is always the same for this fish and this `n`. */
  chance(n: number): number;
}

type ByWord<Value> = readonly (readonly [RegExp, Value])[];

const PLAN_WORDS: ByWord<PlanName> = [
  [/seahorse|seadragon/, 'seahorse'],
  [/marlin|sword|sailfish|saw(fish|shark)|garfish|needle|pipefish|snipefish/, 'billfish'],
  [
    /shark(?!sucker)|dogfish|mako|thresher|hammerhead|wobbegong|sturgeon|porbeagle|sand tiger/,
    'shark',
  ],
  [/\bray\b|stingray|skate|manta|torpedo|batfish/, 'ray'],
  [/\beel|moray|conger|hagfish|lamprey|dragon|scabbard|\boarfish|viper|tube-eye/, 'eel'],
  [/angler|devil|frogfish|coffin|monkfish|dreamer|football/, 'angler'],
  [/grenadier|rattail|snailfish|chimaera|ratfish|cusk|assfish|blindfish|blobfish/, 'tadpole'],
  [/halibut|turbot|flounder|\bsole\b|plaice/, 'flatfish'],
  [
    /angel|butterfly|tang\b|idol|opah|dory|lookdown|hatchet|boarfish|sunfish|trigger|filefish/,
    'disc',
  ],
  [/tuna|mackerel|wahoo|jack\b|rooster|bonito|pilotfish|tarpon|trevally/, 'tuna'],
  [/grouper|puffer|lump|cowfish|scorpion|stonefish|parrot|coelacanth|cabezon|stargazer/, 'stout'],
  [
    /herring|sprat|sardine|anchovy|lantern|lampfish|barracuda|goby|blenny|sucker|mouth\b|capelin/,
    'slim',
  ],
];

const PLANS_BY_SIZE: Readonly<Record<Size, readonly PlanName[]>> = {
  small: ['perch', 'slim', 'disc', 'perch', 'stout'],
  medium: ['perch', 'slim', 'stout', 'tuna'],
  large: ['tuna', 'stout', 'slim'],
};

const HUE_WORDS: ByWord<number> = [
  [/blue|coelacanth/, 212],
  [/yellow|gold|lemon|foxface/, 46],
  [/\bred|flame|fire|scarlet/, 6],
  [/orange|copper|garibaldi|clown/, 24],
  [/green(?!land|eye)|emerald|weedy|leaf/, 135],
  [/royal|purple|violet|velvet/, 280],
];

const PATTERN_WORDS: ByWord<Pattern> = [
  [/spot|leopard|whale shark/, 'spots'],
  [/zebra|tiger|band|sergeant|idol|clown/, 'bars'],
  [/stripe|lined|grunt/, 'stripes'],
  [/marbled|warty/, 'mottled'],
];

const PATTERNS: readonly Pattern[] = ['bars', 'stripes', 'spots', 'scales', 'twoTone', 'scales'];
const REEF_HUES = [4, 22, 38, 48, 160, 178, 196, 214, 268, 335];
const DEEP_HUES = [352, 12, 228, 252, 284, 318, 200];
const OPEN_WATER: readonly PlanName[] = ['shark', 'tuna', 'billfish', 'ray'];
const SILVER_WORDS =
  /herring|sprat|sardine|anchovy|capelin|barracuda|whiting|hake|lookdown|hatchet|sunfish|conger|grey|mullet/;

function chanceOf(name: string): Looks['chance'] {
  const seed = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 99991, 7);
  return (n) => {
    // Whole numbers only, so that a server and a browser draw the same fish.
    const mixed = Math.imul(seed + n * 7919, 0x9e3779b1);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) / 2 ** 24;
  };
}

const hsl = (hue: number, saturation: number, light: number): string =>
  `hsl(${Math.round(hue)} ${saturation}% ${light}%)`;

export function looksOf({ name, lengthCm, tags = [], zones = ['sunlight'] }: Drawable): Looks {
  const chance = chanceOf(name);
  const named = <Value>(words: ByWord<Value>): Value | undefined =>
    words.find(([word]) => word.test(name.toLowerCase()))?.[1];
  const oneOf = <Value>(values: readonly Value[], n: number): Value | undefined =>
    values[Math.floor(chance(n) * values.length)];

  const plan = named(PLAN_WORDS) ?? oneOf(PLANS_BY_SIZE[sizeOf(lengthCm)], 0) ?? 'perch';
  const deep = !zones.includes('sunlight');
  const steely = OPEN_WATER.includes(plan) || SILVER_WORDS.test(name.toLowerCase());
  const hue =
    named(HUE_WORDS) ??
    (steely ? 190 + chance(1) * 45 : oneOf(deep ? DEEP_HUES : REEF_HUES, 1)) ??
    0;
  const saturation = plan === 'shark' ? 20 : deep || steely ? 40 : 78;
  const light = deep ? 40 : 55;
  const finHue = deep || steely || chance(2) < 0.45 ? hue + 12 : hue > 100 ? 44 : hue - 18;
  const usual = tags.includes('camouflage') ? 'mottled' : steely ? 'plain' : oneOf(PATTERNS, 3);
  return {
    plan,
    pattern: named(PATTERN_WORDS) ?? usual ?? 'plain',
    back: hsl(hue, saturation, light - 20),
    flank: hsl(hue, saturation, light),
    belly: hsl(hue + 14, saturation, deep ? 68 : 90),
    fin: hsl(finHue, saturation, steely ? light - 14 : light + 2),
    marking: chance(4) < 0.55 ? hsl(hue + 10, 55, 17) : hsl(hue + 25, 90, 92),
    tags,
    chance,
  };
}
