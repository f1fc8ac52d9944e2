#!/usr/bin/env node
import path from 'node:path';
import { Command } from 'commander';
import { Urls } from '../core/urls';
import { resolveInputs } from '../io/inputs';
import { readBook, soundBook } from '../io/read-book';

const program = new Command('changebook');
const command = (name: string): Command =>
  program.command(name).option('--config <file>').option('--preset <name>');
// eslint-disable-next-line
const open = async (paths: string[], o: any): Promise<any> => {
  const inputs = await resolveInputs(paths, o);
  inputs.config = { ...inputs.config, ...(o.base && { base: o.base }), ...(o.site && { site: o.site }) };
  return { inputs, book: soundBook(await readBook(inputs), inputs) };
};
for (const name of ['build', 'serve'])
  command(`${name} [paths...]`)
    .option('--out <dir>', '', 'dist')
    .option('--base <path>')
    .option('--site <url>')
    .option('--port <n>', '', '4321')
    .action(async (paths, o) => {
      const opened = await open(paths, o);
      const out = path.resolve(o.out);
      const [{ buildSite }, { publishSite }, { serveSite }] = await Promise.all([
        import('../astro/run'),
        import('../io/publish'),
        import('../io/serve'),
      ]);
      await publishSite(out, (staging) => buildSite(opened, staging));
      if (name === 'serve')
        console.log(await serveSite(out, new Urls(opened.inputs.config.base ?? '').base, Number(o.port)));
    });
command('dev [paths...]')
  .option('--port <n>', '', '4321')
  .action(async (paths, o) => {
    console.log(
      `http://127.0.0.1:${await (await import('../astro/run')).startDevServer(await open(paths, o), Number(o.port))}/`,
    );
  });
command('check [paths...]')
  .option('--json')
  .action(async (paths, o) => {
    const { files, diagnostics } = await readBook(await resolveInputs(paths, o));
    console.log(JSON.stringify({ files, diagnostics }, null, 1));
  });
command('upgrade <from> <to> [paths...]')
  .option('--json')
  .action(async (from, to, paths, o) => {
    console.log((await import('./upgrade')).upgradeReport((await open(paths, o)).book, from, to, o));
  });
command('sync').action(async (o) => (await import('./sync')).sync(o));
await program.parseAsync();
