'use client';

import { Local } from 'bgio-fathom/client';
import { Finspan } from 'bgio-fathom/finspan';
import { createBot } from 'bgio-fathom/finspan/bots';
import { FinspanBoard } from 'bgio-fathom/finspan/react';
import { Client } from 'boardgame.io/react';

const multiplayer = Local({ bots: { 1: createBot() } });
const Seat = Client({ game: Finspan, board: FinspanBoard, multiplayer, debug: false });

export default function Page() {
  return <Seat playerID="0" names={['Ada', 'Bot']} />;
}
