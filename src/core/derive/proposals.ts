import { groupBy, memoize, unique } from '../collections';
import type { AnchoredProse, Book, Entry, Release } from '../model';
import { PROPOSAL_ADDRESS } from '../proposal-address';
import { recordsOf } from '../records/book-records';
import type { ProposalRecord } from '../records/model';
import { compareReleases, stableOf } from '../version';
import { appearancesOf, changeOf, type Appearance, type Change } from './changes';
import { gateNamed, type Gate } from './gates/histories';

/** A change in a proposal's story, in a wording that links to the proposal or names one of its gates. */
export interface ProposalNote extends Appearance {
  change: Change;
}

/** A design proposal, such as a KEP, with all that the notes say of it. */
export interface Proposal {
  number: string;
  /** Null for one that only notes link to. */
  record: ProposalRecord | null;
  /** Where the notes link to for it. */
  url: string | null;
  /** Those that its record lists or, if it lists none, that its notes name. */
  gates: Gate[];
  /** Oldest first. */
  notes: ProposalNote[];
  /** Themes and other prose that link to it, oldest first. */
  passages: { release: Release; prose: AnchoredProse }[];
}

const NAME = /\bKEP[ :#-]{0,2}([1-9]\d{1,4})\b(?!\.\d)/gi;

/** The proposals that a note or a passage names, each with its address if it links there. */
function linksIn(place: Entry | AnchoredProse): Map<string, string | null> {
  const docs = 'docs' in place ? place.docs.map(({ url }) => ` ${url}`).join('') : '';
  const source = place.html + docs;
  if (!/kep|enhancements|features[./]/i.test(source)) return new Map();
  return new Map<string, string | null>([
    ...[...place.text.matchAll(NAME)].map(([, number = '']) => [number, null] as const),
    ...[...source.matchAll(PROPOSAL_ADDRESS)].map(
      ([url, number = '']) => [number, url.replaceAll('&amp;', '&')] as const,
    ),
  ]);
}

/** Where two records have one number, one has replaced the other. */
const currentOf = (records: ProposalRecord[] = []): ProposalRecord | null =>
  records.find(({ status }) => status === 'implemented') ??
  records.find(({ status }) => status !== 'replaced') ??
  records[0] ??
  null;

/** Each change once, in the wording of its first line's final release. */
function storyOf(book: Book, appearances: Appearance[]): ProposalNote[] {
  return [...groupBy(appearances, ({ entry }) => changeOf(book, entry))]
    .map(([change, own]) => ({
      ...(own.find(({ entry }) => entry === change.main.entry) ?? own[0] ?? change.main),
      change,
    }))
    .sort(
      (a, b) =>
        compareReleases(a.release.version, b.release.version) ||
        Number(a.entry.prs[0]) - Number(b.entry.prs[0]) ||
        0,
    );
}

/** Every proposal that has a record or that the notes name, by number and in that order. */
export const proposalsOf = memoize((book: Book): Map<string, Proposal> => {
  const records = groupBy(recordsOf(book).proposals, ({ number }) => number);
  const urls = new Map<string, string>();
  const numbersIn = memoize((place: Entry | AnchoredProse): string[] => {
    const links = linksIn(place);
    for (const [number, url] of links) if (url && !urls.has(number)) urls.set(number, url);
    return [...links.keys()];
  });
  const linking = groupBy(appearancesOf(book), ({ entry }) => numbersIn(entry));
  const passages = groupBy(
    book.releases.flatMap((release) => release.prose.map((prose) => ({ release, prose }))).reverse(),
    ({ prose }) => numbersIn(prose),
  );
  const numbers = unique([...records.keys(), ...linking.keys(), ...passages.keys()]).sort(
    (a, b) => Number(a) - Number(b),
  );
  const claimed = new Set(recordsOf(book).proposals.flatMap(({ gates }) => gates));

  function proposalOf(number: string): Proposal {
    const record = currentOf(records.get(number));
    const linked = linking.get(number) ?? [];
    // A note with one proposal and one gate ties the two together.
    const named = linked.flatMap(({ entry }) =>
      entry.gates.length === 1 && numbersIn(entry).length === 1 ? entry.gates : [],
    );
    const gatesNamed = (names: string[]): Gate[] =>
      unique(names.flatMap((name) => gateNamed(book, name) ?? gateNamed(book, name, 'kubeadm') ?? []));
    const listed = gatesNamed(record?.gates ?? []);
    const gates = listed.length > 0 ? listed : gatesNamed(named.filter((name) => !claimed.has(name)));
    const notes = storyOf(book, [...gates.flatMap((gate) => gate.notes), ...linked]);
    return {
      number,
      record,
      url: urls.get(number) ?? null,
      gates,
      notes,
      passages: passages.get(number) ?? [],
    };
  }
  return new Map(numbers.map((number) => [number, proposalOf(number)]));
});

/** The proposals that each gate belongs to. */
export const proposalsByGate = memoize((book: Book): Map<Gate, Proposal[]> =>
  groupBy(proposalsOf(book).values(), ({ gates }) => gates),
);

/** A gate's notes, with those that link to a proposal whose main gate it is, and name no gate. */
export function gateStory(book: Book, gate: Gate): ProposalNote[] {
  const linking = (proposalsByGate(book).get(gate) ?? [])
    .filter(({ gates }) => gates[0] === gate)
    .flatMap(({ notes }) =>
      notes.filter(({ change }) => change.appearances.every(({ entry }) => entry.gates.length === 0)),
    );
  const once = [...new Map(linking.map((note) => [note.change, note])).values()];
  // The sort is stable, so within a line the gate's own notes keep their order.
  return [...once, ...gate.notes].sort((a, b) =>
    compareReleases(stableOf(a.release.version), stableOf(b.release.version)),
  );
}

/** Whether the site has /keps/. Every page's frame asks, so this stops at the first that it finds. */
export const hasProposals = memoize(
  (book: Book): boolean =>
    recordsOf(book).proposals.length > 0 ||
    book.releases.some(({ entries, prose }) =>
      [...entries, ...prose].some((place) => linksIn(place).size > 0),
    ),
);
