/** `bgio-fathom/react`: both games' boards with their parts, and the kit. */
export * from './finspan/react';
export * from './react/kit';
export * from './unfathomable/react';
