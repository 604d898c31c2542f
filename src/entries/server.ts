export { harden } from '../server/harden';
export type { HardenOptions, KeptChat } from '../server/options';
export type { ServerRefusal } from '../server/refusal';
export { createStore } from '../server/store/create-store';
export type { Store } from '../server/store/create-store';
export { createTables, type HostedTables, type TablesOptions } from '../tables/create-tables';
