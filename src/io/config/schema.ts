import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { closest, distance } from 'fastest-levenshtein';
import { z } from 'zod';
import type { Config, SyncSource } from '../../core/config';
import { withoutGitSuffix } from '../../core/forge';
import { Urls } from '../../core/urls';

// Every message completes a sentence that starts with the key's name.

const DEFAULT_FILES = [
  '{CHANGELOG,CHANGES,HISTORY,NEWS,RELEASES}',
  '{CHANGELOG*,CHANGES,HISTORY,NEWS,RELEASES}.{md,markdown,txt}',
  'CHANGELOG{,S}/**/*.md',
];
const IMAGE = /\.(svg|png|jpe?g|webp|avif|gif|ico)$/i;
const GIT_URL = /^((https?|ssh|git|file):\/\/(?!-)|(\w[\w.-]*@)?\w[\w.-]+:(?![:-]|\/\/))\S+$/;
const CREDENTIALS = /^(https?:\/\/[^/]*@|\w+:\/\/[^/]*:[^/]*@)/i;
const NO_CREDENTIALS = 'must not hold a user name or password, which could be published. Remove it.';

/** What to tell someone who wrote `key` where only `known` keys belong. */
function unknownKey(key: string, known: string[]): string {
  const lowerCase = known.map((name) => name.toLowerCase());
  const typed = key.toLowerCase();
  const nearest = closest(typed, lowerCase);
  const meant = distance(typed, nearest) <= 2 ? nearest : lowerCase.find((name) => typed.includes(name));
  const remedy = meant ? `Did you mean "${known[lowerCase.indexOf(meant)]}"?` : `Use ${known.join(', ')}.`;
  return `is not a setting. ${remedy}`;
}

/** Zod makes one issue of all the unknown keys, so its message has a line for each. */
const settings = <Shape extends z.ZodRawShape>(
  shape: Shape,
  example: string,
): z.ZodObject<Shape, z.core.$strict> =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => unknownKey(key, Object.keys(shape))).join('\n')
        : `must hold "key: value" lines, such as "${example}".`,
  });

/** One line or paragraph of text that passes `isRight`; `remedy` says what would. */
const text = (remedy: string, isRight: (value: string) => boolean = () => true): z.ZodString =>
  z
    .string(remedy)
    .trim()
    .refine((value) => value !== '' && !/(?![\n\t])\p{Cc}/u.test(value) && isRight(value), {
      error: remedy,
      abort: true,
    });

const isWebAddress = (value: string): boolean => /^https?:\/\/\S+$/i.test(value) && URL.canParse(value);

const webAddress = (example: string): z.ZodString =>
  text(`must be a whole web address, such as ${example}`, isWebAddress).refine(
    (value) => !CREDENTIALS.test(value),
    { error: NO_CREDENTIALS, abort: true },
  );

const isPlainPath = (value: string): boolean =>
  /^[\w.~@+/-]*$/.test(value) && !/(^|\/)\.\.?(\/|$)/.test(value);

const BASE_REMEDY =
  'must be a path of letters, digits and dashes, such as /notes/. A whole address goes in "site".';
const withSlashes = (base: string): string => new Urls(base).base;

const address = {
  site: webAddress('https://example.com/notes/').refine((value) => {
    const { pathname, search, hash } = new URL(value);
    return isPlainPath(pathname) && !search && !hash;
  }, 'must end in a path of letters, digits and dashes, with no "?" or "#".'),
  base: z.string(BASE_REMEDY).trim().refine(isPlainPath, BASE_REMEDY).transform(withSlashes),
};

/** The path of `site`, when it has one. */
export function impliedBase(site: string | undefined): string | undefined {
  const base = withSlashes(site ? new URL(site).pathname : '');
  return base === '/' ? undefined : base;
}

const pathsAgree = z.superRefine(({ site, base }: Pick<Config, 'site' | 'base'>, context) => {
  const implied = context.issues.length === 0 && impliedBase(site);
  if (!base || !implied || base === implied) return;
  const message = `is ${base}, but the site's address ends in ${implied}. Remove it: the address is enough.`;
  context.addIssue({ code: 'custom', path: ['base'], message });
});

/** What the command line may override. */
export const addressSchema = z.object(address).partial().check(pathsAgree);

function sourceSchema(folder: string): z.ZodType<SyncSource> {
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

/** The schema of a configuration file in `folder`, which its relative paths start from. */
export function configSchema(folder: string): z.ZodType<Config> {
  const name = (example: string): z.ZodString => text(`must be some text, such as "${example}".`);
  const isImageFile = (file: string): boolean =>
    fs.existsSync(file) && fs.statSync(file).isFile() && IMAGE.test(fs.realpathSync(file));
  const grouping = {
    name: name('Team'),
    plural: name('Teams'),
    aliases: z.record(
      z.string(),
      name('network'),
      'must hold "spelling: name" lines, such as "net: network".',
    ),
  };
  const shape = {
    title: name('My Project'),
    notice: name('These notes are unofficial.'),
    logo: text('must be an SVG, PNG, JPEG, WebP, AVIF, GIF or ICO file.', (file) => IMAGE.test(file))
      .transform((file) => path.resolve(folder, file))
      .refine(isImageFile, 'names no image file. Give its path from the folder of this configuration.'),
    accent: text(
      'must be a colour in quotes, such as "#326ce5". Without them, YAML takes # for a comment.',
      (colour) => /^#?([\da-f]{3}){1,2}$/i.test(colour),
    ).transform((colour) => {
      const digits = colour.replace('#', '').toLowerCase();
      return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
    }),
    repository: webAddress('https://github.com/owner/project').transform((url) =>
      // The address bar shows a branch or a folder too.
      withoutGitSuffix(url.replace(/^(\w+:\/(?:\/[^/]+){3,}?)(?:\/-)?\/(?:tree|blob)\/.*/, '$1')),
    ),
    ...address,
    // Without its closing slash, a folder's address would lose its last part to every link.
    linkBase: webAddress('https://github.com/owner/project/blob/main/').transform((url) =>
      /(\/|\.(md|html?))$/i.test(url) ? url : `${url}/`,
    ),
    grouping: settings(grouping, 'name: Team').partial(),
    sources: z.array(sourceSchema(folder), 'must be a list. Start each source with "- ".'),
  };
  return settings(shape, 'title: My Project').partial().check(pathsAgree);
}
