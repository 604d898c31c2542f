/** Which abilities a player has at hand, on their sheet or in their play area. */
import type { CharacterPower, ItemPower, KeptPower, SpellPower, Talent } from '../../cards/cards';
import { CHARACTERS } from '../../cards/characters';
import type { CharacterId } from '../../cards/components';
import type { Source } from '../../types/in-progress';
import { itemCard, mythosCard, spellCard } from '../card-set';
import { inBrig, isHuman, type Player, type State } from '../state';

const NONE: readonly string[] = [];

/** U54, U122, U124, U134: an ability or a feat, if the player can use it just now. `id` is whose it was printed for. */
export function talentOf(
  player: Player,
  which: 'ability' | 'feat',
  id = player.character,
): Talent | undefined {
  if (!isHuman(player) || (which === 'feat' && id === player.character && !player.feat))
    return undefined;
  const talent = CHARACTERS[id][which];
  return talent.notInBrig && inBrig(player) ? undefined : talent;
}

/** The character whose feat has this power, if the player was dealt that feat. */
export function featWith({ character, moreFeats }: Player, power: string): CharacterId | undefined {
  if (CHARACTERS[character].feat.power === power) return character;
  return moreFeats?.find((id) => CHARACTERS[id].feat.power === power);
}

export function spendFeat(player: Player, id: CharacterId | undefined): void {
  if (id === player.character) player.feat = false;
  else if (player.moreFeats) player.moreFeats = player.moreFeats.filter((each) => each !== id);
}

export function hasPower(player: Player, power: CharacterPower): boolean {
  if (CHARACTERS[player.character].ability.power === power) return !!talentOf(player, 'ability');
  const id = featWith(player, power);
  return id !== undefined && !!talentOf(player, 'feat', id);
}

/** U122: items do nothing in the Brig. */
export function workingItems(player: Player): readonly string[] {
  return inBrig(player) ? NONE : player.items;
}

/** Every window asks these of every seat, and mostly there is none: so no list is made until there is. */
export function itemsWith(state: State, player: Player, power: ItemPower): readonly string[] {
  let found = NONE;
  for (const id of workingItems(player))
    if (itemCard(state, id).power === power) found = [...found, id];
  return found;
}

export function mythosWith(state: State, { mythos }: Player, power: KeptPower): readonly string[] {
  if (mythos.length === 0) return NONE;
  return mythos.filter((id) => mythosCard(state, id).kept?.power === power);
}

export function spellsWith(state: State, { spells }: Player, power: SpellPower): readonly string[] {
  if (spells.length === 0) return NONE;
  return spells.filter((id) => spellCard(state, id).power === power);
}

/** U15, U52: a use is the card's or the space's, whoever holds it. */
export function isUsed(state: State, source: Source): boolean {
  return state.used.some(({ type, id }) => type === source.type && id === source.id);
}

export function markUsed(state: State, source: Source): void {
  state.used = [...state.used, source];
}
