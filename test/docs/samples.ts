import { join } from 'node:path';
import { projectRoot as root } from '../package/run';

/** Each `ts` or `tsx` block as a module beside its page, named for the line on which it starts. */
export function samplesOf(page, text) {
  return [...text.matchAll(/^ *```(tsx?|typescript)\b.*\n([^]*?)^ *```/gm)].map((block) => {
    const line = text.slice(0, block.index).split('\n').length;
    const file = join(root, `${page}.${line}.${block[1] === 'tsx' ? 'tsx' : 'ts'}`);
    return { page, line, file, code: block[2] };
  });
}
