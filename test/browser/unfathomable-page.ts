import { createUnfathomable } from 'bgio-fathom/unfathomable';
import { UnfathomableBoard } from 'bgio-fathom/react';
import { mount } from './mount';

mount(createUnfathomable, UnfathomableBoard);
