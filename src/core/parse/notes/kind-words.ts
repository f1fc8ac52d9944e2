import type { Kind } from '../../kinds';

/** How headings, tags and commit types name each kind. */
const WORDS: [Kind, string][] = [
  [
    'security',
    'security(?: (?:fix(?:es)?|updates?|issues?|notes?|patches|advisor(?:y|ies)))?|vulnerabilit(?:y|ies)',
  ],
  [
    'deprecation',
    '(?:other |new )?deprecat(?:ed|ions?)(?: (?:and |or )?(?:removals?|removed|features|apis?))?(?: warnings?| notices?)?',
  ],
  ['removal', 'remov(?:ed?|als?)(?: (?:features|deprecations|and deprecations))?'],
  ['api-change', '(?:other )?api (?:changes?|updates?)'],
  [
    'feature',
    '(?:new |notable |major |minor )?(?:feat(?:ures?)?|functionality)(?: (?:and )?(?:enhancements|improvements))?|add(?:ed|itions?)?|new|(?:implemented )?enhancements?(?: made)?|minor changes',
  ],
  [
    'performance',
    'perf(?:ormance)?(?: (?:improvements?|enhancements?|optimi[sz]ations?))?|optimi[sz]ations?',
  ],
  ['design', 'design|proposals?'],
  [
    'bug',
    '(?:notable |other |minor |general )?(?:bug ?fix(?:es)?|bugs?(?: fixed| squashed)?|fix(?:e[sd])?(?: bugs| issues)?|hotfix(?:es)?)(?: or regression| and \\w+(?: \\w+)?)?',
  ],
  ['regression', 'regressions?'],
  ['revert', 'revert(?:s|ed)?'],
  ['documentation', '(?:improved )?doc(?:s|umentation|umented)?(?: (?:changes|updates|improvements))?'],
  ['failing-test', 'failing tests?'],
  [
    'dependency',
    'dep(?:s|endency|endencies)(?: (?:updates?|upgrades?|changes|bumps))?|(?:updated?|upgraded) dependencies|vendored libraries',
  ],
  [
    'cleanup',
    'other cleanup or flake|clean ?ups?|(?:miscellaneous )?chores?|miscellaneous tasks|(?:code )?refactor(?:s|ings?)?|(?:trivial )?internals?(?: changes)?|trivial changes|under the hood|maintenance|housekeeping|build(?: system)?|ci(?: cd| changes)?|continuous integration|tests?|testing|(?:code )?styl(?:es?|ing)',
  ],
  ['flake', 'flakes?'],
  ['change', 'changed?|improve(?:d|ments?)|updated|patch changes|major changes|polish'],
];

const PATTERNS = WORDS.map(([kind, words]): [Kind, RegExp] => [kind, new RegExp(`^(?:${words})$`)]);

/** Lower case and without punctuation. */
export const simplified = (words: string): string =>
  words
    .toLowerCase()
    .replaceAll('&', ' and ')
    .replaceAll("'", '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** The kind that these words, and no more, name. */
export function kindNamed(words: string): Kind | null {
  const simple = simplified(words);
  return PATTERNS.find(([, pattern]) => pattern.test(simple))?.[0] ?? null;
}
