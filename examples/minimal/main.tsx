import { createFinspan, createUnfathomable, type View } from 'bgio-fathom';
import type { PromptProps } from 'bgio-fathom/react';
import { Client } from 'boardgame.io/react';
import type { ComponentType, ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { Decision } from './decision';
import { FinspanTable, UnfathomableTable } from './tables';

function boardWith<Props extends PromptProps<View>>(
  Table: ComponentType<Props>,
): (props: Props) => ReactElement {
  return (props) => (
    <>
      <Table {...props} />
      <Decision {...props} />
    </>
  );
}

const address = new URLSearchParams(location.search);
const options = { hotseat: true, seed: address.get('seed') ?? undefined };
const client = { numPlayers: 3, debug: false };
const App =
  address.get('game') === 'unfathomable'
    ? Client({ ...client, game: createUnfathomable(options), board: boardWith(UnfathomableTable) })
    : Client({ ...client, game: createFinspan(options), board: boardWith(FinspanTable) });

createRoot(document.querySelector('main') ?? document.body).render(<App />);
