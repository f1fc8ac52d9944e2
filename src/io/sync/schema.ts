import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import type { SyncSource } from '../../core/config';
import { CREDENTIALS, NO_CREDENTIALS, settings, text, webAddress } from '../config/fields';

const DEFAULT_FILES = [
  '{CHANGELOG,CHANGES,HISTORY,NEWS,RELEASES}',
  '{CHANGELOG*,CHANGES,HISTORY,NEWS,RELEASES}.{md,markdown,txt}',
  'CHANGELOG{,S}/**/*.md',
];
const GIT_URL = /^((https?|ssh|git|file):\/\/(?!-)|(\w[\w.-]*@)?\w[\w.-]+:(?![:-]|\/\/))\S+$/;

/** The schema of one item of `sources`, in a configuration file in `folder`. */
export function sourceSchema(folder: string): z.ZodType<SyncSource> {
  const pattern = text('must be a pattern from the repository\'s root, such as "docs/CHANGELOG-*.md".');
  const shape = {
    git: text(
      'must be a git URL, such as https://example.com/team/project.git, or a folder that exists.',
      (value) => GIT_URL.test(value) || fs.existsSync(path.resolve(folder, value)),
    )
      .refine((value) => !CREDENTIALS.test(value), NO_CREDENTIALS)
      .transform((value) => (GIT_URL.test(value) ? value : pathToFileURL(path.resolve(folder, value)).href)),
    ref: text('must name a branch, tag or commit, such as main.', (value) => /^\w[\w./@+-]*$/.test(value)),
    files: z.preprocess((value) => [value].flat(), z.array(pattern)),
    tagDates: z.stringbool('must be true or false.'),
    tagPrefix: text('must be what stands before the version in a tag, such as "core@".'),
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
      const { git, krel, endOfLife, files = DEFAULT_FILES, tagDates = true, ref, tagPrefix } = source;
      const isAlone = Object.keys(source).length === 1;
      if (git && !krel && !endOfLife && (files.length > 0 || tagDates))
        return { git, ref, files, tagDates, tagPrefix };
      if (krel && isAlone) return { krel };
      if (endOfLife && isAlone) return { endOfLife };
      context.addIssue(
        'must list one thing to fetch after each "-": "git" (with its ref, files and tags), "krel" or "endOfLife".',
      );
      return z.NEVER;
    });
}
