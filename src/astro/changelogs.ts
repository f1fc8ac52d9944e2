import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegrationLogger } from 'astro';
import { AstroError } from 'astro/errors';
import type { LoaderContext } from 'astro/loaders';
import { formatDiagnostic } from '../core/diagnostics';
import { explanationOf, printable } from '../io/messages';
import { configPlaces } from '../io/config/find';
import { isInside } from '../io/folders';
import { isInputName, isPassedOver } from '../io/input-files';
import { pathsOf, resolveInputs } from '../io/inputs';
import { assertPublishable, atLevel, readLibrary, type Reading } from '../io/reading/read-library';
import type { ChangelogOptions } from './options';

type Watcher = NonNullable<LoaderContext['watcher']>;

/** An editor's save, or a checkout, is many events in a row. */
const SETTLE_MS = 60;
const WARNINGS_SHOWN = 20;

/** The files that some options name: it reads them, and follows their edits in the dev server. */
export class Changelogs {
  readonly #options: ChangelogOptions;
  /** Kept when a later configuration cannot be read, so that its mending is seen. */
  #watched: string[];
  #watcher: Watcher | undefined;

  constructor(options: ChangelogOptions, astroRoot: URL) {
    this.#options = { ...options, root: path.resolve(fileURLToPath(astroRoot), options.root ?? '.') };
    this.#watched = configPlaces(options.paths?.[0], this.#options);
  }

  /** Throws an `AstroError` for a mistake in the input. */
  async read(): Promise<Reading> {
    try {
      const inputs = await resolveInputs(this.#options.paths ?? [], this.#options);
      const own = [inputs, ...inputs.groups].flatMap(({ config }) => [
        config.stylesheet ?? [],
        config.logo ?? [],
      ]);
      this.#watch([...pathsOf(inputs), ...own.flat()]);
      return assertPublishable(await readLibrary(inputs));
    } catch (error) {
      const explanation = explanationOf(error);
      if (explanation === undefined) throw error;
      throw new AstroError(printable(explanation), 'Run `npx changebook check` for all that was read.');
    }
  }

  #watch(paths: string[]): void {
    const added = paths.filter((given) => !this.#watched.includes(given));
    this.#watched.push(...added);
    this.#watcher?.add(added);
  }

  #isInput(file: string): boolean {
    const isFoundIn = (folder: string): boolean =>
      isInside(file, folder) && !path.relative(folder, file).split(path.sep).some(isPassedOver);
    return this.#watched.includes(file) || (isInputName(file) && this.#watched.some(isFoundIn));
  }

  /** Calls `onChange` after an input is edited, added or deleted, and never twice at once. It must not throw. */
  follow(watcher: Watcher, onChange: () => Promise<void> | void): void {
    let timer: NodeJS.Timeout | undefined;
    let running: Promise<void> = Promise.resolve();
    this.#watcher = watcher.add(this.#watched);
    watcher.on('all', (_event, file) => {
      if (!this.#isInput(path.resolve(file))) return;
      clearTimeout(timer);
      timer = setTimeout(() => (running = running.then(onChange)), SETTLE_MS);
    });
  }
}

export function logWarnings(reading: Reading, logger: AstroIntegrationLogger): void {
  const warnings = atLevel(reading, 'warning');
  for (const warning of warnings.slice(0, WARNINGS_SHOWN)) logger.warn(printable(formatDiagnostic(warning)));
  if (warnings.length > WARNINGS_SHOWN) logger.warn('`npx changebook check` lists the other warnings.');
}

export function logFailedEdit(error: unknown, logger: AstroIntegrationLogger): void {
  logger.error(
    `Still showing the last good version.\n${error instanceof Error ? error.message : String(error)}`,
  );
}
