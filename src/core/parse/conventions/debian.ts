// "ropeworks (2.1-1) unstable; urgency=medium", bullets, and " -- Ada Marlin <…>  Mon, 03 Mar 2025 10:00:00 +0000".
import { UNRELEASED, UNVERSIONED, withPackaging } from '../../version';
import { findDate } from '../dates';
import type { MentionRule } from '../notes/mentions';
import { referencesOf } from '../notes/tokens';
import type { Line } from '../outline/lines';
import { headingOf, type ReleaseHeading } from '../outline/release-heading';
import { releaseLine } from '../outline/stated';
import { toVersion } from '../versions';
import type { TextConvention } from './convention';
import { markdown } from './markdown';
import { asTyped, isNamedAsMarkdown, unindented } from './plain-text';

const HEADER = /^([\w+.-]{1,100}) \(([^\s()]{1,80})\) ([\w +.-]{1,100}); *urgency/im;
/** The epoch, the upstream number, a pre-release, and whatever the packagers added. */
const VERSION = /^(?:\d+:)?(\d+(?:\.\d+){0,3})(?:~([a-z\d]+(?:\.\d+)?))?(.*)$/i;
const TRACKERS = [
  { list: /\bcloses:\s*(?:bug)?#?\s?\d+(?:,\s*(?:bug)?#?\s?\d+)*/gi, address: 'https://bugs.debian.org/' },
  { list: /\bLP:\s*#\d+(?:,\s*#\d+)*/g, address: 'https://launchpad.net/bugs/' },
];

function releaseOf([, name = '', written = '', distribution = '']: string[]): ReleaseHeading {
  const [, number = '', stage, packaging = ''] = VERSION.exec(written) ?? [];
  const upstream = toVersion(stage ? `${number}-${stage}` : number);
  if (!upstream) return { ...headingOf(UNVERSIONED), name, remark: written };
  const version = withPackaging(upstream, packaging);
  return distribution.includes('UNRELEASED')
    ? { ...headingOf(UNRELEASED), name, plannedVersion: version }
    : { ...headingOf(version), name };
}

function toMarkdown(lines: Line[]): Line[] {
  let release: ReleaseHeading | undefined;
  return lines.map(({ text, number }) => {
    const header = HEADER.exec(text);
    if (header) return releaseLine((release = releaseOf(header)), number);
    if (text.startsWith(' -- ')) {
      if (release) release.date ??= findDate(text.slice(text.indexOf('>') + 1));
      return { text: '', number };
    }
    if (text.startsWith('#')) return { text: '<!-- -->', number };
    // Where several people worked on an upload, each one's name heads their changes.
    const [, author] = /^ {1,3}\[ ?([^[\]]{1,80}?) ?\]$/.exec(text) ?? [];
    return { text: author ? `## ${author}` : asTyped(unindented(text, 2)), number };
  });
}

/** A number that follows no tracker's name is written as an entity, which no credit can claim. */
const withBugLinks = (source: string): string =>
  TRACKERS.reduce(
    (text, { list, address }) =>
      text.replace(list, (bugs) => bugs.replace(/(?:bug)?(?:#\s?)?(\d+)/gi, `[#$1](${address}$1)`)),
    source,
  )
    // A credit is cut out of its note, and would leave the tracker's name behind.
    .replace(/(?<!\()\bLP:\s(?=(?:\[#\d+\]\([^()]+\),?\s?){1,20}\.?$)/, '')
    .replace(/(`[^`]*`)|(?<=^|[\s(,])#(?=\d)/g, (_, code?: string) => code ?? '&num;');

/** Any other number is that of some upstream tracker. */
const closedBugs: MentionRule = (_, tokens) =>
  referencesOf(tokens).filter(({ url }) => TRACKERS.some(({ address }) => url?.startsWith(address)));

export const debian: TextConvention = {
  ...markdown,
  name: 'debian',
  recognises: ({ file, text }) => !isNamedAsMarkdown(file) && HEADER.test(text),
  toMarkdown,
  headings: [({ title }) => ({ topic: title })],
  // What stands before a colon is the name of a file.
  prefixes: [],
  withUsualCredit: withBugLinks,
  mentions: closedBugs,
};
