import path from 'node:path';
import { openEdition, type Edition } from '../astro/edition';
import { formatDiagnostic } from '../core/diagnostics';
import { Urls } from '../core/urls';
import { counted } from '../core/words';
import { configPlaces } from '../io/config/find';
import { scratchFolder } from '../io/folders';
import { resolveInputs, type InputOptions, type Inputs } from '../io/inputs';
import { outputFolder } from '../io/output/publish';
import { deleteReplacedSites } from '../io/output/replaced-sites';
import { readBook, soundBook } from '../io/read-book';
import { choosePort, LOOPBACK, serveSite } from '../io/serve';
import { watchInputs } from '../io/watch';
import { complain, reportError, say, secondsSince } from './output';
import { atLevel, summaryOf } from './summary';

export interface SiteOptions extends InputOptions {
  out?: string;
  port?: number;
}

const WARNINGS_SHOWN = 5;

async function read(inputs: Inputs): Promise<Edition> {
  const reading = await readBook(inputs);
  const book = soundBook(reading, inputs);
  const warnings = atLevel(reading, 'warning');
  for (const warning of warnings.slice(0, WARNINGS_SHOWN)) complain(formatDiagnostic(warning));
  const hasMore = reading.diagnostics.length > Math.min(warnings.length, WARNINGS_SHOWN);
  say(summaryOf(reading) + (hasMore ? ' `changebook check` lists them.' : ''));
  return openEdition(inputs, book);
}

async function writeSite(inputs: Inputs, out: string): Promise<{ folder: string; fileCount: number }> {
  const folder = outputFolder(out, inputs.paths);
  const tidied = deleteReplacedSites();
  say('Reading changelogs…');
  const edition = await read(inputs);
  say('Writing pages and the search index…');
  const { buildSite } = await import('../astro/run');
  const [fileCount] = await Promise.all([buildSite(edition, folder), tidied]);
  return { folder, fileCount };
}

const baseOf = ({ config }: Inputs): string => new Urls(config.base ?? '/').base;

const announce = (inputs: Inputs, port: number): void =>
  say(`Serving at http://${LOOPBACK}:${port}${baseOf(inputs)} (Ctrl-C stops it)`);

export async function build(
  paths: string[],
  { out, ...options }: SiteOptions & { out: string },
): Promise<void> {
  const { fileCount } = await writeSite(await resolveInputs(paths, options), out);
  say(`Wrote ${counted(fileCount, 'file')} to ${out} in ${secondsSince(0)}.`);
}

export async function serve(paths: string[], options: SiteOptions): Promise<void> {
  const inputs = await resolveInputs(paths, options);
  const port = await choosePort(options.port);
  // Not `dist`: the project whose changelog this is may well have one of its own.
  const { folder, fileCount } = await writeSite(inputs, options.out ?? path.join(scratchFolder(), 'site'));
  say(`Built ${counted(fileCount, 'file')} in ${secondsSince(0)}.`);
  await serveSite(folder, baseOf(inputs), port);
  announce(inputs, port);
}

export async function dev(paths: string[], options: SiteOptions): Promise<void> {
  const inputs = await resolveInputs(paths, options);
  const port = await choosePort(options.port);
  const edition = await read(inputs);
  const { startDevServer } = await import('../astro/run');
  const show = await startDevServer(edition, port);
  await watchInputs([...inputs.paths, ...configPlaces(paths[0], options)], async () => {
    try {
      const { config } = await resolveInputs(paths, options);
      await show(await read({ ...inputs, config }));
    } catch (error) {
      reportError(error);
      complain('Still showing the last good version.');
    }
  });
  announce(inputs, port);
}
