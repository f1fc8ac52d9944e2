import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { SyncSource } from '../../core/config';
import { withoutGitSuffix } from '../../core/forge';
import { CREDENTIALS, NO_CREDENTIALS, settings, text, webAddress } from '../config/fields';

const DEFAULT_FILES = [
  '{CHANGELOG,CHANGES,HISTORY,NEWS,RELEASES}',
  '{CHANGELOG*,CHANGES,HISTORY,NEWS,RELEASES}.{md,markdown,txt}',
  'CHANGELOG{,S}/**/*.md',
];
/** Kept out of the list above, since a source's settings name its folder and those already synced must be found. */
const MORE_DEFAULT_FILES = '{CHANGELOG*,CHANGES,HISTORY,NEWS,RELEASES}.rst';

/** The patterns that a source's `files` stand for. */
export const notePatterns = (files: string[]): string[] =>
  isDeepStrictEqual(files, DEFAULT_FILES) ? [...files, MORE_DEFAULT_FILES] : files;

const GIT_URL = /^((https?|ssh|git|file):\/\/(?!-)|(\w[\w.-]*@)?\w[\w.-]+:(?![:-]|\/\/))\S+$/;
const GITHUB_NAME = /^\w[\w-]*\/(?!\.\.?$)[\w.-]+$/;

/** The schema of one item of `sources`, in a configuration file in `folder`. */
export function sourceSchema(folder: string): z.ZodType<SyncSource> {
  const pattern = text('must be a pattern from the repository\'s root, such as "docs/CHANGELOG-*.md".');
  const patterns = z.preprocess((value) => [value].flat(), z.array(pattern));
  const shape = {
    git: text(
      'must be a git URL, such as https://example.com/team/project.git, or a folder that exists.',
      (value) => GIT_URL.test(value) || fs.existsSync(path.resolve(folder, value)),
    )
      .refine((value) => !CREDENTIALS.test(value), NO_CREDENTIALS)
      .transform((value) => (GIT_URL.test(value) ? value : pathToFileURL(path.resolve(folder, value)).href)),
    ref: text('must name a branch, tag or commit, such as main.', (value) => /^\w[\w./@+-]*$/.test(value)),
    files: patterns,
    records: patterns,
    cherryPicks: z.stringbool('must be true or false.'),
    tagDates: z.stringbool('must be true or false.'),
    tagPrefix: text('must be what stands before the version in a tag, such as "core@".'),
    github: z.preprocess(
      (value) =>
        typeof value === 'string'
          ? withoutGitSuffix(value.trim()).replace(/^https:\/\/github\.com\//i, '')
          : value,
      text('must be a repository on GitHub, such as owner/project.', (value) => GITHUB_NAME.test(value)),
    ),
    krel: webAddress('https://dl.k8s.io/release/release-notes-index.json'),
    endOfLife: z.preprocess(
      (value) =>
        typeof value === 'string' && /^\w[\w.+-]*$/.test(value)
          ? `https://endoflife.date/api/v1/products/${value.toLowerCase()}`
          : value,
      webAddress("https://endoflife.date/api/v1/products/nodejs, or just the product's name."),
    ),
  };
  return settings(shape, 'git: https://example.com/team/project.git')
    .partial()
    .transform((source, context) => {
      const { git, github, krel, endOfLife, ref, tagPrefix } = source;
      const records = source.records?.length ? source.records : undefined;
      const cherryPicks = source.cherryPicks || undefined;
      // A repository of records has no changelog of the project's, and its tags are its own.
      const { files = records ? [] : DEFAULT_FILES, tagDates = !records } = source;
      const isAlone = Object.keys(source).length === 1;
      if (git && !github && !krel && !endOfLife && (files.length > 0 || tagDates || records || cherryPicks))
        return { git, ref, files, tagDates, tagPrefix, records, cherryPicks };
      if (github && isAlone) return { github };
      if (krel && isAlone) return { krel };
      if (endOfLife && isAlone) return { endOfLife };
      context.addIssue(
        'must list one thing to fetch after each "-": "git" (with its ref, files and tags), "github", "krel" or "endOfLife".',
      );
      return z.NEVER;
    });
}
