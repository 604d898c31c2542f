export { harden } from './harden';
export type { HardenOptions } from './options';
export type { ServerRefusal } from './refusal';
export { createStore } from './store/create-store';
export type { Store } from './store/create-store';
