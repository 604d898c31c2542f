import { Debug } from 'boardgame.io/debug';
import type { Seat } from '../engine/contract';
import { showPane, type PaneClient } from './debug-pane';

/** What boardgame.io hands to the `impl` of a client's `debug`. */
interface Mount {
  target: HTMLElement;
  props: {
    clientManager: {
      subscribe(listener: (state: { client: PaneClient }) => void): () => void;
      switchPlayerID(seat: Seat): void;
    };
  };
}

class PanelWithPrompt extends Debug {
  private removePane: (() => void) | undefined;

  constructor(mount: Mount) {
    super(mount);
    const { clientManager } = mount.props;
    // It calls at once with the panel's client. For another client, it mounts a new panel.
    const unsubscribe = clientManager.subscribe(({ client }) => {
      this.removePane = showPane(mount.target, client, (id) => clientManager.switchPlayerID(id));
    });
    unsubscribe();
  }

  override $destroy(): void {
    this.removePane?.();
    super.$destroy();
  }
}

/** For a client's `debug`: boardgame.io's Debug Panel, with the open prompt as buttons beside it. */
export const debugPanel: { impl: typeof Debug } = {
  // boardgame.io types `impl` as any Svelte component, and always mounts it with these props.
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions
  impl: PanelWithPrompt as unknown as typeof Debug,
};
