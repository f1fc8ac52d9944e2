import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import type { Config } from '../../core/config';
import { withoutGitSuffix } from '../../core/forge';
import { Urls } from '../../core/urls';
import { sourceSchema } from '../sync/schema';
import { settings, text, webAddress } from './fields';
import { recordSettings } from './record-settings';

const IMAGE = /\.(svg|png|jpe?g|webp|avif|gif|ico)$/i;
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
    ...recordSettings,
    sources: z.array(sourceSchema(folder), 'must be a list. Start each source with "- ".'),
  };
  return settings(shape, 'title: My Project').partial().check(pathsAgree);
}
