import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { beforeAll, expect, test } from 'vitest';
import { projectRoot as root } from '../package/run';
import { samplesOf } from './samples';

const pages = [
  ...readdirSync(root),
  ...readdirSync(join(root, 'docs'), { recursive: true }).map((name) => join('docs', name)),
].filter((name) => name.endsWith('.md'));

const samples = pages.flatMap((page) => samplesOf(page, readFileSync(join(root, page), 'utf8')));
const [faulty] = samplesOf(
  'faulty.md',
  "Text.\n```ts\nimport { Chess } from 'bgio-fathom';\n```\n",
);

let program;
beforeAll(() => {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  options.moduleDetection = ts.ModuleDetectionKind.Force;
  const codes = new Map([...samples, faulty].map(({ file, code }) => [file, code]));
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => codes.get(file) ?? ts.sys.readFile(file);
  program = ts.createProgram([...codes.keys()], options, host);
});

function problemsOf({ page, line, file }) {
  const source = program.getSourceFile(file);
  return [
    ...program.getSyntacticDiagnostics(source),
    ...program.getSemanticDiagnostics(source),
  ].map(({ start, messageText }) => {
    const at = line + 1 + source.getLineAndCharacterOfPosition(start).line;
    return `${page}:${at}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
  });
}

test.each(samples)('the sample at $page line $line compiles', (sample) => {
  expect(problemsOf(sample)).toEqual([]);
});

test('a sample that does not compile is reported by page and line', () => {
  expect(problemsOf(faulty)).toEqual([expect.stringMatching(/^faulty.md:3: .*'Chess'/)]);
});
