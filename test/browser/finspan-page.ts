import { createFinspan } from 'bgio-fathom/finspan';
import { sharksAndReefs } from 'bgio-fathom/finspan/sharks-and-reefs/react';
import { FinspanBoard } from 'bgio-fathom/react';
import { createElement } from 'react';
import { mount } from './mount';

const expansions = [sharksAndReefs];

mount(
  (options) => createFinspan({ ...options, offers: expansions }),
  (props) => createElement(FinspanBoard, { expansions, ...props }),
);
