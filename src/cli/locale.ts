/** `bgio-fathom locale template` and `bgio-fathom locale check`. */
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { englishFiles } from '../catalog/locales/english';
import { messageChecker, type Finding } from '../text/check';
import { counted } from '../text/english';
import { entriesIn, filesAt, tagFor, type Entry } from './locale-files';

function writeTemplate(folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, messages] of Object.entries(englishFiles())) {
    const path = join(folder, `${name}.json`);
    if (existsSync(path)) {
      console.log(`${path}: kept as it is.`);
      continue;
    }
    writeFileSync(path, `${JSON.stringify(messages, null, 2)}\n`, { flag: 'wx' });
    console.log(`${path}: ${counted(Object.keys(messages).length, 'message')} to translate.`);
  }
}

interface CheckFlags {
  tag?: string;
  partial?: true;
}

async function check(path: string, flags: CheckFlags): Promise<void> {
  const files = filesAt(path);
  const entries = (await Promise.all(files.map(entriesIn))).flat();
  const folder = files[0] === path ? dirname(path) : path;
  const checkMessage = messageChecker(tagFor(folder, flags.tag));
  const english = new Map(Object.values(englishFiles()).flatMap((file) => Object.entries(file)));
  const seen = new Map<string, Entry>();

  function findingsOf(entry: Entry): Finding[] {
    const error = (text: string): Finding[] => [{ level: 'error', text }];
    const { id, message } = entry;
    const source = english.get(id);
    const earlier = seen.get(id);
    if (message === undefined) return error('must be a string. Ids stay whole, and are not nested');
    if (source === undefined) return error('is unknown');
    if (earlier) return error(`stands twice, first at ${earlier.place}`);
    seen.set(id, entry);
    if (message === '') return flags.partial ? [] : error('is missing');
    return message === source ? [] : checkMessage(message, source);
  }

  const found = entries.flatMap((entry) =>
    findingsOf(entry).map((each) => ({ ...entry, ...each })),
  );
  for (const id of flags.partial ? [] : english.keys()) {
    if (seen.has(id)) continue;
    const place = join(folder, `${id.split('.')[0]}.json`);
    found.push({ place, id, message: undefined, level: 'error', text: 'is missing' });
  }
  for (const { place, level, id, text } of found) console.log(`${place}: ${level}: ${id} ${text}.`);

  const errors = found.filter(({ level }) => level === 'error').length;
  const given = [...seen.values()].filter(({ message }) => message);
  const same = given.filter(({ id, message }) => message === english.get(id)).length;
  console.log(
    `${given.length} of ${english.size} messages, ${same} of them the same as in English.`,
  );
  console.log(`${counted(errors, 'error')}, ${counted(found.length - errors, 'warning')}.`);
  if (errors > 0) process.exitCode = 1;
}

export function addLocaleCommands(program: Command): void {
  const locale = program.command('locale').description('start or check a translation');
  locale
    .command('template')
    .description(
      'write every English message to a folder, for you to translate; no file is replaced',
    )
    .argument('<folder>', 'such as locales/pl')
    .action(writeTemplate);
  locale
    .command('check')
    .description('list the messages that are missing, unknown, or have wrong parameters')
    .argument('<path>', 'a folder of JSON files, or one file')
    .option('--tag <tag>', "the language, if it is not the folder's name")
    .option('--partial', 'let messages be missing, as in a few overrides')
    .action(check);
}
