import { slug } from 'github-slugger';
import type { AnchoredProse, Note, Prose } from '../../model';
import { fingerprint } from './fingerprint';

/** Gives each item the first of its wishes that is free. Only items alike in every way are numbered. */
function assign<T>(items: T[], wishesOf: (item: T) => Iterable<string>): Map<T, string> {
  const anchors = new Map<T, string>();
  const uses = new Map<string, number>();
  for (const item of items) {
    let anchor = '';
    for (anchor of wishesOf(item)) if (!uses.has(anchor)) break;
    const use = (uses.get(anchor) ?? 0) + 1;
    uses.set(anchor, use);
    anchors.set(item, use === 1 ? anchor : `${anchor}_${use}`);
  }
  return anchors;
}

function* noteWishes({ advisory, prs, text, topic, sigs }: Note): Iterable<string> {
  if (advisory) yield advisory.cve.toLowerCase();
  const own = prs.map((pr) => `pr-${pr}`).sort();
  yield* own;
  const stem = own[0] ?? 'note';
  yield `${stem}-${fingerprint(text)}`;
  yield `${stem}-${fingerprint([topic, ...sigs, text].join(' '))}`;
}

const identityOf = ({ text, prs, topic, sigs }: Note): string =>
  [text, prs.toSorted(), topic, sigs].join(' ');

/** Of the notes that cite a PR, `pr-N` goes to the one that is most about it: alone, and at length. */
const byClaim = (a: Note, b: Note): number =>
  a.prs.length - b.prs.length ||
  b.text.length - a.text.length ||
  (identityOf(a) < identityOf(b) ? -1 : Number(identityOf(a) > identityOf(b)));

/** The anchor of each note of one release. No other release has any say, and nor has their order. */
export const noteAnchors = (notes: Note[]): Map<Note, string> => assign(notes.toSorted(byClaim), noteWishes);

export function anchoredProse(prose: Prose[]): AnchoredProse[] {
  const anchors = assign(prose, function* ({ title, text }) {
    // The prefix keeps a heading such as "Downloads" clear of the page's own ids.
    const stem = `about-${slug(title)}`.replace(/-+$/, '');
    if (stem !== 'about') yield stem;
    yield `${stem}-${fingerprint(text)}`;
  });
  return [...anchors].map(([passage, anchor]) => ({ ...passage, anchor }));
}
