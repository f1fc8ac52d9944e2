import { z } from 'zod';

// What must hold of a release, whatever the input was.
const strings = z.array(z.string());
const day = z.string().regex(/^\d{4}-\d\d-\d\d$/);
const webAddress = z.string().regex(/^https?:\/\//i);
/** A value that becomes part of a path in the site. */
const segment = z.string().regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]*$/u);
const source = z.object({ file: z.string(), line: z.number().int().positive() });

const entry = z.object({
  anchor: z.string().min(1),
  change: z.string().min(1),
  prs: z.array(segment),
  prUrls: z.record(z.string(), webAddress),
  authors: strings,
  sigs: z.array(segment),
  kinds: strings,
  areas: strings,
  docs: z.array(
    z.object({ type: z.enum(['kep', 'official', 'external']), url: webAddress, title: z.string() }),
  ),
  actionRequired: z.boolean(),
  cves: z.array(segment),
  gates: z.array(segment),
  modules: strings,
  text: z.string(),
  html: z.string(),
  topic: z.string().nullable(),
  advisory: z
    .object({
      cve: segment,
      title: z.string(),
      severity: z.string().nullable(),
      score: z.number().nullable(),
      affected: strings,
      fixed: strings,
    })
    .nullable(),
  source,
});

const prose = z.object({
  anchor: z.string().min(1),
  title: z.string(),
  role: z.enum(['warning', 'known-issues', 'theme', 'other']),
  text: z.string(),
  html: z.string(),
  source,
});

const dependency = z.object({
  module: z.string(),
  from: z.string().nullable(),
  to: z.string().nullable(),
  url: webAddress.nullable(),
});

const downloadTable = z.object({
  title: z.string(),
  columns: strings,
  rows: z.array(z.object({ name: z.string(), url: webAddress.nullable(), details: strings })),
});

const releaseFacts = z.object({
  version: segment,
  line: segment.nullable(),
  prerelease: z.boolean(),
  date: day.nullable(),
  yanked: z.boolean(),
  since: z.string().nullable(),
  source,
});

export const releaseSchema = releaseFacts.extend({
  entries: z.array(entry),
  prose: z.array(prose),
  dependencies: z.array(dependency).nullable(),
  downloads: z.array(downloadTable),
});
