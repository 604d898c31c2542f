import type { Move, Option, PickItem, Refusal } from '../engine/contract';
import { checkPick } from '../engine/picks';
import { isOption, selectionIn, toggleId, togglePlace, type Selection } from './selection';
import { useStateFor } from './use-state-for';

/** One thing in an open pick. Two like cards are two items. */
export interface OpenPickItem extends PickItem {
  picked: boolean;
  /** Its place in the selection, from 1, or 0. */
  order: number;
  toggle(): void;
}

/** An option whose pick is being made. It starts with the option's own selection. */
export interface OpenPick<GameOption extends Option = Option> {
  option: GameOption;
  items: OpenPickItem[];
  /** The selection, in the order in which it was made. */
  ids: string[];
  /** Whether all must be taken, so that their order is the choice. */
  ordered: boolean;
  /** Why the selection will not do yet. */
  problem: Refusal | null;
  /** Takes one more of this id while it can, and then puts them all back. */
  toggle(id: string): void;
  /** Sends the selection, if it will do. */
  confirm(): void;
  /** Goes back to the options. It is `null` when the prompt is nothing but this pick. */
  cancel: (() => void) | null;
}

const WAYS_OUT = ['skip', 'decline', 'takeBack'];

/** The place of the option that is all that a prompt asks, or -1. */
function soleOption(options: readonly Option[]): number {
  const answers = options.filter(({ move }) => !WAYS_OUT.includes(move));
  return answers.length === 1 ? options.findIndex((option) => option === answers[0]) : -1;
}

export function usePick<GameOption extends Option>(
  promptKey: string,
  options: readonly GameOption[],
  suggested: Move | undefined,
  send: (option: GameOption, ids: readonly string[]) => void,
): { pick: OpenPick<GameOption> | null; open(option: GameOption): void } {
  const [opened, setOpened] = useStateFor(promptKey, -1);
  const sole = soleOption(options);
  const place = opened >= 0 ? opened : sole;
  const option = options[place];
  const start = suggested && option && isOption(suggested, option) ? suggested : option;
  const [made, setMade] = useStateFor<Selection | null>(
    `${promptKey} ${place} ${JSON.stringify(start?.args)}`,
    null,
  );
  const open = (wanted: GameOption): void =>
    setOpened(options.findIndex((each) => isOption(wanted, each)));
  if (!option?.pick || !start) return { pick: null, open };

  const rule = option.pick;
  const first = selectionIn(start, rule);
  const selection = made ?? first;
  const ids = selection.flatMap((n) => rule.from[n]?.id ?? []);
  const problem = checkPick(rule, ids);
  const items = rule.from.map((item, n) => ({
    ...item,
    picked: selection.includes(n),
    order: selection.indexOf(n) + 1,
    toggle: () => setMade((now) => togglePlace(rule, now ?? first, n)),
  }));
  const pick: OpenPick<GameOption> = {
    option,
    items,
    ids,
    problem,
    ordered: rule.from.length > 1 && rule.min === rule.from.length,
    toggle: (id) => setMade((now) => toggleId(rule, now ?? first, id)),
    confirm() {
      if (!problem) send(option, ids);
    },
    cancel: place === sole ? null : () => setOpened(-1),
  };
  return { pick, open };
}
