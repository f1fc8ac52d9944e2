import path from 'node:path';
import { formatDiagnostic } from '../core/diagnostics';
import { Urls } from '../core/urls';
import { counted } from '../core/words';
import { scratchFolder } from '../io/folders';
import { pathsOf, resolveInputs, type InputOptions, type Inputs } from '../io/inputs';
import { outputFolder } from '../io/output/publish';
import { assertPublishable, atLevel, type Reading } from '../io/reading/read-library';
import { readOnThread } from '../io/reading/read-on-thread';
import { choosePort, LOOPBACK, serveSite } from '../io/serve';
import type { SiteJob } from './astro-host';
import { complain, say, secondsSince } from './output';
import { summaryOf } from './summary';

export interface SiteOptions extends InputOptions {
  out?: string;
  port?: number;
}

const WARNINGS_SHOWN = 5;

async function read(inputs: Inputs, mostWarnings: number): Promise<Reading> {
  const reading = assertPublishable(await readOnThread(inputs));
  const warnings = atLevel(reading, 'warning').slice(0, mostWarnings);
  for (const warning of warnings) complain(formatDiagnostic(warning));
  const hasMore = reading.diagnostics.length > warnings.length;
  say(summaryOf(reading) + (hasMore ? ' `changebook check` lists them.' : ''));
  return reading;
}

const jobOf = (paths: string[], { config, preset, project }: SiteOptions, inputs: Inputs): SiteJob => ({
  options: { paths, config, preset, project, root: process.cwd() },
  address: inputs.config,
});

async function writeSite(
  job: SiteJob,
  inputs: Inputs,
  out: string,
): Promise<{ folder: string; fileCount: number }> {
  const folder = outputFolder(out, pathsOf(inputs));
  say('Reading changelogs…');
  const [reading, { buildSite }] = await Promise.all([read(inputs, WARNINGS_SHOWN), import('./astro-host')]);
  say('Writing pages and the search index…');
  return { folder, fileCount: await buildSite({ ...job, reading }, folder) };
}

const baseOf = ({ config }: Inputs): string => new Urls(config.base ?? '/').base;

const announce = (inputs: Inputs, port: number): void =>
  say(`Serving at http://${LOOPBACK}:${port}${baseOf(inputs)} (Ctrl-C stops it)`);

export async function build(paths: string[], options: SiteOptions & { out: string }): Promise<void> {
  const inputs = await resolveInputs(paths, options);
  const { fileCount } = await writeSite(jobOf(paths, options, inputs), inputs, options.out);
  say(`Wrote ${counted(fileCount, 'file')} to ${options.out} in ${secondsSince(0)}.`);
}

export async function serve(paths: string[], options: SiteOptions): Promise<void> {
  const inputs = await resolveInputs(paths, options);
  const port = await choosePort(options.port);
  // Not `dist`: the project whose changelog this is may well have one of its own.
  const out = options.out ?? path.join(scratchFolder(), 'site');
  const { folder, fileCount } = await writeSite(jobOf(paths, options, inputs), inputs, out);
  say(`Built ${counted(fileCount, 'file')} in ${secondsSince(0)}.`);
  await serveSite(folder, baseOf(inputs), port);
  announce(inputs, port);
}

export async function dev(paths: string[], options: SiteOptions): Promise<void> {
  const inputs = await resolveInputs(paths, options);
  const port = await choosePort(options.port);
  // The loader gives the warnings, now and after each edit.
  const [, { startDevServer }] = await Promise.all([read(inputs, 0), import('./astro-host')]);
  await startDevServer(jobOf(paths, options, inputs), port);
  announce(inputs, port);
}
