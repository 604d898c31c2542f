/** A message of boardgame.io's master, before each client's view is made of it. */
export interface Broadcast {
  type: string;
  args: unknown[];
}

const idOf = (state: unknown): unknown =>
  typeof state === 'object' && state !== null && '_stateID' in state ? state._stateID : undefined;

/**
 * Mends what the master sends under `deltaState`. It labels a patch with the state that its sender
 * knew, so after two answers at once every client would drop the second. And a patch that keeps
 * the state's id, as a refusal does, makes every client ask for the whole log again.
 */
export function mendPatch<Message extends Broadcast>(message: Message): Message {
  if (message.type !== 'patch') return message;
  const [matchID, , before, after] = message.args;
  return idOf(before) === idOf(after)
    ? { ...message, type: 'update', args: [matchID, after] }
    : { ...message, args: [matchID, idOf(before), before, after] };
}
