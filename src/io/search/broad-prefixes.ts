import type { BroadPrefix } from '../../core/query/format';
import { toSteps } from '../../core/query/steps';
import { tokenPrefix } from '../../core/query/tokens';

const LONGEST_PREFIX = 4;
/** A prefix is broad when this many records have it, and this share of them all. */
const BROAD = { records: 800, share: 1 / 20 };

interface Holders {
  /** The records in which it is a whole word. */
  whole: number[];
  all: number[];
}

/** The first few letters of many a word, with the records that have them. `contents` are what Pagefind is given. */
export function broadPrefixesOf(contents: readonly string[]): BroadPrefix[] {
  const holders = new Map<string, Holders>();
  function listsOf(head: string): number[][] {
    const [letters = ''] = /^[a-z\d]+/.exec(head.slice(0, LONGEST_PREFIX)) ?? [];
    return Array.from(letters, (_, last) => letters.slice(0, last + 1)).flatMap((prefix) => {
      const known = holders.get(prefix) ?? { whole: [], all: [] };
      holders.set(prefix, known);
      return head.startsWith(tokenPrefix(prefix, 'run').prefix) ? [known.all, known.whole] : [known.all];
    });
  }

  const listsByHead = new Map<string, number[][]>();
  contents.forEach((content, record) => {
    for (const token of content.split(' ')) {
      const head = token.slice(0, LONGEST_PREFIX + 1);
      let lists = listsByHead.get(head);
      if (!lists) listsByHead.set(head, (lists = listsOf(head)));
      for (const list of lists) if (list.at(-1) !== record) list.push(record);
    }
  });

  const least = Math.max(BROAD.records, contents.length * BROAD.share);
  return [...holders]
    .filter(([, { all }]) => all.length >= least)
    .map(([prefix, { whole, all }]) => {
      const isWhole = new Set(whole);
      return { prefix, whole: toSteps(whole), rest: toSteps(all.filter((record) => !isWhole.has(record))) };
    });
}
