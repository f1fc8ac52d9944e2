import { groupBy, memoize, unique } from '../../collections';
import { cvesIn } from '../../cve';
import type { AnchoredProse, Book, Release } from '../../model';
import type { VulnerabilityRecord } from '../../records/model';
import { changeOf, type Appearance, type Change } from '../changes';
import { contains, type History, type Stop } from '../upgrade/history';
import { historyOf } from '../upgrade/known-releases';
import { claimsFix } from './claims';
import type { CveFacts } from './exposure';
import { recordedFacts, vulnerabilitiesOf } from './records';
import { componentsOf, linesNamedBy, type Component } from './versions';

/** A change whose note names a CVE, in a wording that does. */
interface Citation {
  change: Change;
  appearance: Appearance;
  fixes: boolean;
}

interface Passage {
  release: Release;
  prose: AnchoredProse;
}

export interface Cve {
  facts: CveFacts;
  /** Each copy of its advisory, newest release first. */
  advisories: Appearance[];
  citations: Citation[];
  passages: Passage[];
  record: VulnerabilityRecord | null;
  /** The packages that its record names, when none of them is the project's. */
  otherProducts: string[];
}

const compareIds = new Intl.Collator('en', { numeric: true }).compare;

function citationsOf(book: Book, id: string, notes: Appearance[]): Citation[] {
  return [...groupBy(notes, ({ entry }) => changeOf(book, entry))].map(([change, wordings]) => {
    const fixing = wordings.filter(({ entry }) => !entry.advisory && claimsFix(entry, id));
    const telling = fixing.length > 0 ? fixing : wordings;
    const appearance = telling.find(({ entry }) => entry === change.main.entry) ?? telling[0] ?? change.main;
    return { change, appearance, fixes: fixing.length > 0 };
  });
}

function componentsIn(book: Book, copies: Appearance[]): Component[] {
  if (copies.length === 0) return [];
  // A copy in a later release may name more versions than the first did.
  const bullets = (list: 'affected' | 'fixed'): string[] =>
    unique(copies.flatMap(({ entry }) => entry.advisory?.[list] ?? []));
  const components = componentsOf({ affected: bullets('affected'), fixed: bullets('fixed') });
  // An add-on with version numbers of its own says nothing about this project's releases.
  const { lines } = historyOf(book);
  const majorOf = (line: string): number => parseInt(line);
  const majors = new Set([...lines.keys()].map(majorOf));
  const named = components.filter((component) => linesNamedBy(component).some((line) => lines.has(line)));
  // Failing that, it may speak of lines whose notes are not here, or of "all versions".
  const ours =
    named.length > 0
      ? named
      : components.filter((component) => linesNamedBy(component).every((line) => majors.has(majorOf(line))));
  return ours.length > 0 ? ours : [{ affected: [], fixed: [] }];
}

/** Takes and gives the releases of each change. */
function furtherFixes(history: History, carriers: string[][]): string[][] {
  const fixes = carriers.map(history.findAll);
  const follows = ([first]: Stop[], earlier: Stop[]): boolean =>
    earlier.some((stop) => first && stop !== first && contains(first, stop));
  const further = fixes.filter((own) => fixes.some((other) => other !== own && follows(own, other)));
  return further.map((stops) => stops.map(({ version }) => version));
}

function cveOf(book: Book, id: string, naming: Appearance[], passages: Passage[]): Cve {
  const advisories = naming.filter(({ entry }) => entry.advisory && entry.cves.includes(id));
  // With no versions of its own to go by, an advisory is a note like any other.
  const unlisted = advisories.filter(
    ({ entry }) => !entry.advisory?.affected.length && !entry.advisory?.fixed.length && claimsFix(entry, id),
  );
  const citations = citationsOf(
    book,
    id,
    naming.filter((appearance) => !advisories.includes(appearance)),
  );
  const versionsOf = (places: { release: Release }[]): string[] =>
    unique(places.map(({ release }) => release.version));
  const carriers = citations.filter(({ fixes }) => fixes).map(({ change }) => versionsOf(change.appearances));
  const stated = advisories.flatMap(({ entry }) => entry.advisory ?? []);
  // Without an advisory, a note may still rate it: "CVE-2020-8559 (Medium): …".
  const rating = new RegExp(`${id} \\((low|medium|moderate|high|critical)\\)`, 'i');
  const severities = [
    ...stated.map(({ severity }) => severity),
    ...naming.map(({ entry }) => rating.exec(entry.text)?.[1]),
  ];
  const { record = null, own = [] } = vulnerabilitiesOf(book).get(id) ?? {};
  const facts: CveFacts = {
    id,
    title: stated[0]?.title || record?.title || null,
    severity: severities.find(Boolean) ?? record?.severity ?? null,
    components: componentsIn(book, advisories),
    ...(record && own.length > 0 && { recorded: recordedFacts(book, record, own) }),
    fixedByNotes: unique([...versionsOf(unlisted), ...carriers.flat()]),
    fixedFurther: furtherFixes(historyOf(book), carriers),
    citedIn: versionsOf([...naming, ...passages]),
  };
  const otherProducts = own.length === 0 ? (record?.packages.map(({ name }) => name) ?? []) : [];
  return { facts, advisories, citations, passages, record, otherProducts };
}

/** Every CVE that a note, an advisory or prose names, or that a record gives the project, the newest id first. */
export const cvesOf = memoize((book: Book): Cve[] => {
  const naming = groupBy(
    book.releases.flatMap((release) =>
      release.entries.filter(({ cves }) => cves.length > 0).map((entry) => ({ release, entry })),
    ),
    // An advisory's `cves` holds only the ids of its heading, but its text may cite another.
    ({ entry }) => (entry.advisory ? unique([...entry.cves, ...cvesIn(entry.text)]) : entry.cves),
  );
  const passages = groupBy(
    book.releases.flatMap((release) => release.prose.map((prose) => ({ release, prose }))),
    ({ prose }) => cvesIn(`${prose.title} ${prose.text}`),
  );
  const recorded = [...vulnerabilitiesOf(book)].flatMap(([id, { own }]) => (own.length > 0 ? id : []));
  return unique([...naming.keys(), ...passages.keys(), ...recorded])
    .sort((a, b) => compareIds(b, a))
    .map((id) => cveOf(book, id, naming.get(id) ?? [], passages.get(id) ?? []));
});

/** A site without any has no security pages. */
export const hasCves = (book: Book): boolean => cvesOf(book).length > 0;
