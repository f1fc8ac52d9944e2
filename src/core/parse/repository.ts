import { groupBy, unique } from '../collections';
import { isGitHub, referenceUrl, withoutGitSuffix } from '../forge';
import type { ParseOptions } from '../parsed';
import { compareReleases, isComparable } from '../version';
import { toVersion } from './versions';

/** Which references are the project's own. */
export interface OwnRepository {
  repository: string | null;
  /** What shows it. The last two give way to what other files show. */
  evidence: 'own-links' | 'many-notes' | 'checkout' | 'guess';
  /** What else it has been called, in lower case. */
  otherNames: string[];
  /** Where the release that is being read was made, if under another of those names. */
  formerRepository?: string;
  /** The highest number that the file links to, by which a mistyped one is told. */
  highestNumber: number;
  /** The median of the numbers after a "#", by which a colour is told. */
  usualNumber: number;
}

const GITHUB = 'https://github.com';
const REPOSITORY = 'https?://[\\w.:-]{1,100}(?:/(?!-/)[\\w.~-]{1,100}){2,5}?';
const NUMBERED = '(?:/-)?/(?:pulls?|issues|merge_requests|pull-requests)/(\\d{1,9})(?!\\d)';
const REFERENCE_URL = new RegExp(`^(${REPOSITORY})${NUMBERED}`, 'i');
const OWN_LINK = new RegExp(
  `(?:[#!](\\d{1,9})\`?\\]\\(|@[\\w[\\]-]{1,45} in )(${REPOSITORY})${NUMBERED}`,
  'gi',
);
const HISTORY_LINK = new RegExp(
  `(?:^#.{0,100}?|^\\[.{1,50}\\]: |changelog.{0,8}|\\[\`?[\\da-f]{7,12}\`?\\]\\()(${REPOSITORY})(?:/-)?/(?:compare|commits?|releases/tag)/`,
  'gim',
);
const RELEASE_LINK = new RegExp(
  `^#{1,6} \\[(v?\\d[\\w.+-]{0,60})\\]\\((${REPOSITORY})(?:/-)?/(?:compare|releases/tag)/`,
  'gim',
);
const NAMED_REFERENCE = /#\d(?<=[( ]([\w.-]{1,50}\/[\w.-]{1,50})#\d)/g;
const BARE_REFERENCE = /[ (]#\d/g;
/** A note whose first words link to its PR. */
const LINKED_NOTE = new RegExp(`^[-*+] \\[[^\\]\\n]{15,300}\\]\\((${REPOSITORY})/pull/\\d`, 'gm');
const CLOSING_PULL_LINK = new RegExp(
  `(${REPOSITORY})(?:/-)?/(?:pull|merge_requests)/\\d{1,9}[).>]{0,3}$`,
  'gim',
);
const PASSING_LINK = new RegExp(`(${REPOSITORY})(?:/-)?/(?:pull|issues|merge_requests)/`, 'gi');

/** The repository and number of a link to a pull request, merge request or issue. */
export function referenceAt(url: string): { repository: string; number: string } | null {
  const [, repository, number] = REFERENCE_URL.exec(url) ?? [];
  return repository && number ? { repository, number } : null;
}

const nameOf = (repository: string): string =>
  repository.slice(repository.lastIndexOf('/') + 1).toLowerCase();

/** By name alone, because old notes keep their links when a repository moves to another owner. */
export const isOwnRepository = (repository: string, own: OwnRepository): boolean =>
  own.repository === null || [nameOf(own.repository), ...own.otherNames].includes(nameOf(repository));

/** The value that occurs most often, with all its occurrences. */
export function commonest(values: string[]): string[] {
  const groups = [...groupBy(values, (value) => value.toLowerCase()).values()];
  return groups.reduce((most, group) => (group.length > most.length ? group : most), []);
}

const linkedIn = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), (match) => match[1] ?? '');

function likeliestRepository(
  text: string,
  referenced: string[],
  checkout: string | undefined,
): Pick<OwnRepository, 'repository' | 'evidence'> {
  const linkedNotes = linkedIn(text, LINKED_NOTE);
  const votes = commonest([
    ...referenced,
    ...linkedIn(text, HISTORY_LINK),
    ...(linkedNotes.length > 1 ? linkedNotes : []),
  ]);
  const bareReferences = text.match(BARE_REFERENCE)?.length ?? 0;
  if (votes[0] && votes.length * 20 >= bareReferences) return { repository: votes[0], evidence: 'own-links' };
  const named = commonest(linkedIn(text, NAMED_REFERENCE));
  if (!checkout && named.length > Math.max(1, bareReferences))
    return { repository: `${GITHUB}/${named[0]}`, evidence: 'many-notes' };
  // A few links in passing may as well lead to the bugs of other projects.
  const passing = commonest(linkedIn(text, PASSING_LINK));
  const bullets = text.match(/^[-*+] /gm)?.length ?? 0;
  const pulls = linkedIn(text, CLOSING_PULL_LINK).filter((repository) => repository === passing[0]);
  const areOwn = pulls.length > 1 || passing.length > bullets / 4;
  if (passing[0] && areOwn && passing.length > Math.max(1, bareReferences))
    return { repository: passing[0], evidence: 'many-notes' };
  return checkout
    ? { repository: checkout, evidence: 'checkout' }
    : { repository: passing[0] ?? null, evidence: 'guess' };
}

/** A release whose heading links to a repository, and the text up to the next. */
interface LinkedRelease {
  repository: string;
  text: string;
}

/** The newest comes first. */
function linkedReleases(text: string): LinkedRelease[] {
  const links = [...text.matchAll(RELEASE_LINK)].flatMap(
    ({ 1: written = '', 2: repository = '', index }, at, all) => {
      const version = toVersion(written);
      return version && isComparable(version)
        ? [{ version, repository, text: text.slice(index, all[at + 1]?.index) }]
        : [];
    },
  );
  return links.sort((a, b) => compareReleases(b.version, a.version));
}

/** The repository of each reference in a release's notes, where the release links to one of `known`. */
function citedIn({ repository, text }: LinkedRelease, known: string[]): string[] {
  const named = linkedIn(text, NAMED_REFERENCE).flatMap(
    (name) => known.find((each) => each.endsWith(`/${name}`)) ?? [],
  );
  return [...named, ...Array.from(text.matchAll(BARE_REFERENCE), () => repository)];
}

/** A project that has moved stops citing its old repository. One that goes on doing so has two. */
function hasMoved(releases: LinkedRelease[], known: string[]): boolean {
  const cited = releases
    .filter(({ repository }) => repository === known[0])
    .flatMap((release) => citedIn(release, known));
  const old = cited.filter((repository) => repository !== known[0]);
  return unique(known.map(nameOf)).length > 1 && (old.length === 0 || old.length * 2 < cited.length);
}

/** Finds the repository that a changelog's references lead to, unless one is configured. */
export function findOwnRepository(
  text: string,
  { repository: configured, checkout }: ParseOptions,
): OwnRepository {
  const references = [...text.matchAll(OWN_LINK)];
  const highestNumber = references.reduce(
    (highest, [, shown, , number]) => (shown === number ? Math.max(highest, Number(number)) : highest),
    0,
  );
  const numbers = Uint32Array.from(text.match(/#[1-9]\d{0,8}\b/g) ?? [], (found) =>
    Number(found.slice(1)),
  ).sort();
  const releases = linkedReleases(text);
  const ofReleases = unique(releases.map((release) => release.repository));
  const referenced = [
    ...references.map((match) => match[2] ?? ''),
    ...releases.flatMap((release) => citedIn(release, ofReleases)),
  ];
  const { repository, evidence } = configured
    ? { repository: withoutGitSuffix(configured), evidence: 'own-links' as const }
    : likeliestRepository(text, referenced, checkout);

  const names = unique(ofReleases.map(nameOf));
  const isRenamed = names.includes(nameOf(repository ?? '')) && hasMoved(releases, ofReleases);
  return {
    repository:
      (isRenamed && !configured ? ofReleases[0] : repository)?.replace('//www.git', '//git') ?? null,
    evidence,
    otherNames: isRenamed ? names : [],
    highestNumber,
    usualNumber: numbers[(numbers.length - 1) >> 1] ?? 0,
  };
}

/** A project that was forked or split off numbers its references anew, so an old release's lead to its own repository. */
export function underHeading(own: OwnRepository, heading: string): OwnRepository {
  const [link] = own.otherNames.length > 0 ? heading.matchAll(RELEASE_LINK) : [];
  return link?.[2] && isOwnRepository(link[2], own) ? { ...own, formerRepository: link[2] } : own;
}

/** Where a bare "#12" or "!12" leads, if this file can tell. Only here is a merge request known from an issue. */
export function bareReferenceUrl(sign: string, number: string, own: OwnRepository): string | null {
  const repository = own.formerRepository ?? own.repository;
  if (!repository || own.evidence === 'guess') return null;
  if (sign === '!' && !isGitHub(repository)) return `${repository}/-/merge_requests/${number}`;
  return own.evidence === 'own-links' ? referenceUrl(repository, number) : null;
}

/** Where "owner/name#12" leads: to that repository, on the project's forge or else on GitHub, whose notation it is. */
export function namedReferenceUrl(name: string, number: string, { repository }: OwnRepository): string {
  const forge = /^https?:\/\/[^/]+/.exec(repository ?? '')?.[0] ?? GITHUB;
  return referenceUrl(`${forge}/${name}`, number);
}
