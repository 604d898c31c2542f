/** Stands in for worker.ts when the package is not built: a thread inherits no TypeScript loader. */
import { register } from 'tsx/esm/api';

register();

export default (await import('./worker.ts')).default;
