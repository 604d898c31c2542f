import { UnfathomableBoard } from 'bgio-fathom/react';
import { createUnfathomable } from 'bgio-fathom/unfathomable';
import { fromTheAbyss } from 'bgio-fathom/unfathomable/from-the-abyss/react';
import { createElement } from 'react';
import { mount } from './mount';

const expansions = [fromTheAbyss];

mount(
  (options) => createUnfathomable({ ...options, offers: expansions }),
  (props) => createElement(UnfathomableBoard, { expansions, ...props }),
);
