#!/usr/bin/env node
import os from 'node:os';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { FAILURE_NAMES } from '../core/derive/upgrade/failures';
import { PAGE_SIZE, SORTS } from '../core/search/state';
import type { SearchOptions } from './search';
import type { SyncCommandOptions } from './sync';
import type { InputOptions } from '../io/inputs';
import { packageVersion } from '../io/package';
import { reportError } from './output';
import { tuneForShortRun } from './short-run';
import type { UpgradeOptions } from './upgrade';

const EXIT = { failure: 1, usage: 2 };
const PATHS = 'changelog files or folders (default: the synced sources, or "content")';

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}

const program = new Command('changebook')
  .description('Turns changelogs into a static, searchable release-notes website.')
  .version(packageVersion, '-v, --version')
  .showHelpAfterError('Add --help for the usage.')
  .exitOverride();

const command = (name: string, description: string): Command =>
  program
    .command(name)
    .description(description)
    .option('--config <file>', 'the configuration (default: changebook.yaml, if there is one)')
    .option('--preset <name>', 'a built-in configuration: kubernetes')
    .option('--project <name>', 'of several projects, the only one to read');

const siteCommand = (name: 'build' | 'serve' | 'dev', description: string): Command =>
  command(name, description)
    .argument('[paths...]', PATHS)
    .option('--base <path>', 'the path that the site is served under, such as /notes/')
    .option('--site <url>', "the site's public address, for feeds, the sitemap and canonical links")
    .action(async (paths: string[], options: InputOptions & { out: string }) =>
      (await import('./site'))[name](paths, options),
    );

const PORT = ['--port <number>', 'the port (default: the first free one from 4321)', portNumber] as const;

// Each command's code is loaded when it runs, so that the quick ones never wait for Astro.
siteCommand('build', 'write the site').option('--out <folder>', 'where to write it', 'dist');
siteCommand('serve', 'build the site and serve it on this machine')
  .option(...PORT)
  .option('--out <folder>', 'keep the site in this folder');
siteCommand('dev', 'serve the site and follow edits').option(...PORT);

command('check', 'report what was read and what was not')
  .argument('[paths...]', PATHS)
  .option('--json', 'print JSON')
  .option('--strict', 'fail on warnings too')
  .action(async (paths: string[], options: InputOptions) => (await import('./check')).check(paths, options));

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function failures(text: string, earlier: string[] = []): string[] {
  const names = text.split(',').map((name) => name.trim().toLowerCase());
  if (names.every((name) => FAILURE_NAMES.some((known) => known === name)))
    return [...new Set([...earlier, ...names])];
  throw new InvalidArgumentError(`Give any of ${FAILURE_NAMES.join(', ')}, with commas between.`);
}

command('upgrade', 'print what changes between two releases')
  .argument('<from>', 'the version you run, such as 1.31.4')
  .argument('<to>', 'the version you want: a release, a line, or "latest"')
  .argument('[paths...]', PATHS)
  .option(
    '--uses <path>',
    'your own files or a folder of them, or - for standard input (repeatable)',
    repeated,
  )
  .option('--fail-on <what>', `exit with 3 if the plan has any of: ${FAILURE_NAMES.join(',')}`, failures)
  .option('--json', 'print JSON instead of Markdown')
  .addOption(new Option('--short', 'print only what to act on, to fit an issue').conflicts('json'))
  .option('--sig <slug>', 'only the changes of this SIG, scope or component (repeatable)', repeated)
  .option('--kind <slug>', 'only the changes of this kind (repeatable)', repeated)
  .option('--area <slug>', 'only the changes in this area (repeatable)', repeated)
  .option('--text <words>', 'only the changes whose text has these words')
  .action(async (from: string, to: string, paths: string[], options: InputOptions & UpgradeOptions) =>
    (await import('./upgrade')).upgrade({ from, to }, paths, options),
  );

function resultCount(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number, such as 50.');
  return Number(text);
}

command('search', "find notes, as the site's search does")
  .argument('<query>', 'words, a question, an identifier or filters, in quotes')
  .argument('[paths...]', PATHS)
  .option('--json', 'print JSON')
  .option('--limit <number>', 'how many results to list', resultCount, PAGE_SIZE)
  .addOption(new Option('--sort <order>', 'the order of results').choices(SORTS).default('relevance'))
  // The query may itself be a flag.
  .allowUnknownOption()
  .action(async (query: string, paths: string[], options: SearchOptions, self: Command) => {
    const option = paths.find((path) => path.startsWith('-'));
    if (option) self.error(`error: unknown option '${option}'`);
    await (await import('./search')).search(query, paths, options);
  });

command('show', 'say where a PR shipped, or what is known of a CVE, a gate, a KEP or a version')
  .argument('<what>', 'such as 104817, CVE-2023-5528, KMSv2, KEP-1287 or v1.34.0')
  .argument('[paths...]', PATHS)
  .option('--json', 'print JSON')
  .action(async (what: string, paths: string[], options: InputOptions) =>
    (await import('./show')).show(what, paths, options),
  );

command('sync', 'download the configured sources')
  .option('--keep-going', 'end with success even if a source fails')
  .action(async (options: SyncCommandOptions) => (await import('./sync')).sync(options));

// A reader such as `head` may leave before the command is done.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

// Exiting, unlike dying of the signal, removes the scratch folders.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.once(signal, () => process.exit(128 + os.constants.signals[signal]));
}

tuneForShortRun();
try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode && EXIT.usage);
  reportError(error);
  process.exit(EXIT.failure);
}
