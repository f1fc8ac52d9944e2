import path from 'node:path';
import { z } from 'zod';
import type { Config } from '../../core/config';
import { CONVENTION_NAMES } from '../../core/convention-names';
import { withoutGitSuffix } from '../../core/forge';
import { isReservedName } from '../../core/library';
import { Urls } from '../../core/urls';
import { sourceSchema } from '../sync/schema';
import { appearanceSettings } from './appearance-settings';
import { settings, text, webAddress } from './fields';
import { presetNames } from './presets';
import { recordSettings } from './record-settings';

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

const PROJECTS_REMEDY = 'must be a list. Start each project with "- name: ".';

const projectName = text(
  'must be letters, digits and dashes, such as etcd. It becomes part of each address.',
  (value) => /^[a-z\d]([\w.-]*[a-z\d])?$/i.test(value),
).refine((value) => !isReservedName(value), "is the address of one of the site's own pages. Choose another.");

const namesDiffer = z.superRefine((projects: { name: string }[], context) => {
  const names = projects.map(({ name }) => String(name).toLowerCase());
  const message = 'is that of an earlier project. Give each its own.';
  for (const [index, name] of names.entries())
    if (names.indexOf(name) < index) context.addIssue({ code: 'custom', path: [index, 'name'], message });
});

/** Beside a list of projects, these would be passed over without a word. */
const inputsBelongToProjects = z.superRefine((config: Config, context) => {
  const message = 'belongs to one project. Move it under one of the "projects".';
  for (const key of ['preset', 'paths', 'sources'] as const)
    if (config.projects && config[key]) context.addIssue({ code: 'custom', path: [key], message });
});

/** The schema of a configuration file in `folder`, which its relative paths start from. */
export function configSchema(folder: string): z.ZodType<Config> {
  const name = (example: string): z.ZodString => text(`must be some text, such as "${example}".`);
  const grouping = {
    name: name('Team'),
    plural: name('Teams'),
    aliases: z.record(
      z.string(),
      name('network'),
      'must hold "spelling: name" lines, such as "net: network".',
    ),
  };
  const input = text('must name a changelog or a folder of them, such as CHANGELOG.md.').transform((file) =>
    path.resolve(folder, file),
  );
  const shape = {
    preset: z.enum(presetNames(), `is no preset. Use ${presetNames().join(', ')}.`),
    paths: z.preprocess((value) => [value].flat(), z.array(input)),
    title: name('My Project'),
    notice: name('These notes are unofficial.'),
    ...appearanceSettings(folder),
    repository: webAddress('https://github.com/owner/project').transform((url) =>
      // The address bar shows a branch or a folder too.
      withoutGitSuffix(url.replace(/^(\w+:\/(?:\/[^/]+){3,}?)(?:\/-)?\/(?:tree|blob)\/.*/, '$1')),
    ),
    // Without its closing slash, a folder's address would lose its last part to every link.
    linkBase: webAddress('https://github.com/owner/project/blob/main/').transform((url) =>
      /(\/|\.(md|html?))$/i.test(url) ? url : `${url}/`,
    ),
    convention: z.enum(CONVENTION_NAMES, `must be one of ${CONVENTION_NAMES.join(', ')}`),
    grouping: settings(grouping, 'name: Team').partial(),
    shortNames: z.record(
      z.string(),
      name('PersistentVolumeClaim'),
      'must hold "short: long" lines, such as "pvc: PersistentVolumeClaim".',
    ),
    oneMinorAtATime: z.stringbool('must be true or false.'),
    ...recordSettings,
    sources: z.array(sourceSchema(folder), 'must be a list. Start each source with "- ".'),
  };
  const project = settings({ name: projectName, ...shape }, 'name: etcd')
    .partial()
    .extend({ name: projectName })
    .refine(
      ({ paths, sources, preset }) => paths?.length || sources?.length || preset,
      'must give each project something to read: "paths", "sources" or a "preset".',
    );
  const projects = z.array(project, PROJECTS_REMEDY).min(1, PROJECTS_REMEDY).check(namesDiffer);
  return settings({ ...shape, ...address, projects }, 'title: My Project')
    .partial()
    .check(pathsAgree, inputsBelongToProjects);
}
