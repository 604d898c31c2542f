import { createFinspan } from 'bgio-fathom/finspan';
import { FinspanBoard } from 'bgio-fathom/react';
import { mount } from './mount';

mount(createFinspan, FinspanBoard);
