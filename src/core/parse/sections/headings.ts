import type { Kind } from '../../kinds';
import type { Prose } from '../../model';
import { kindNamed, simplified } from '../notes/kind-words';

/** What the headings above a piece of text say about it. */
export interface HeadingContext {
  /** The title of prose that stands here. */
  title: string;
  role: Prose['role'];
  /** Lists here are notes, or notes only if they have a reference, or part of the prose. Or it holds downloads. */
  holds: 'notes' | 'referenced-notes' | 'prose' | 'downloads';
  isInDependencies: boolean;
  kind: Kind | null;
  /** How many of the notes here require action. */
  urgency: 'all' | 'some' | 'none';
  /** The SIG or component, as written. */
  group: string | null;
  topic: string | null;
}

export const NO_HEADING: HeadingContext = {
  title: '',
  role: 'other',
  holds: 'notes',
  isInDependencies: false,
  kind: null,
  urgency: 'none',
  group: null,
  topic: null,
};

export interface Heading {
  title: string;
  /** The title in lower case and without punctuation. */
  words: string;
  level: number;
  /** It stands in a fragment, which is too short to show what its headings stand for. */
  isInFragment: boolean;
}

/** What a heading changes in the context that it stands in. Null if the rule does not know the heading. */
export type HeadingRule = (heading: Heading, above: HeadingContext) => Partial<HeadingContext> | null;

/** Headings that only say that changes follow. */
const NEUTRAL =
  /^(?:change ?log|changes|release notes?)(?: since .*| by kind| for .*)?$|^(?:\S+ ){0,2}v?\d[\d ]* release notes$|^(?:(?:other|additional|general|all|full|detailed|misc|miscellaneous|notable) ){0,2}(?:changes|change ?log|commits|updates|notes|details)$|^(?:others?|misc|miscellaneous|general|various|summary of changes|non breaking(?: changes)?|uncategori[sz]ed|whats changed|(?:other )?merged (?:pull requests|prs)|pull requests|\d+ commits?|closed issues|more details.*)$/;
const URGENT =
  /^(?:urgent up(?:grade|date) notes?|actions? required.*|required actions?|(?!no[nt]? )(?:\w+ (?:and )?)?breaking(?: api)?(?: changes?(?: .*)?| and .*)?|(?:backwards? )?(?:incompatible(?: api)?(?: changes?(?: (?:in|since|from|to) .*)?)?|incompatibilit(?:y|ies)|compatibility (?:breaks?|notes?|warnings?))|(?:bc|api|abi) break(?:s|ages?)?|(?:migration|upgrade|changes?) required|changes (?:that|which) (?:(?:may|might|can|could) )?break.*|notes on compatibility)$/;
/** Each note under these tells what an upgrade takes. */
const UPGRADE_NOTES =
  /^(?:important )?(?:(?:upgrad(?:e|ing)|migration) notes?|notes? (?:for|on) (?:upgrading|upgraders|migration))$/;
const ANNOUNCEMENTS = /^(?:graduat|promot)|\bfeatures$/;
const BEFORE_UPGRADING =
  /^(?:before (?:upgrading|you upgrade)|how to (?:upgrade|migrate)|(?:upgrading|migrating) from v?\d.*|(?:important )?(?:upgrad(?:e|ing)|migration)(?: notes?| guide| instructions| steps| considerations)?)$/;
const KNOWN_ISSUES = /\bknown (?:issues?|problems?|bugs?|limitations?)\b/;
const THEMES =
  /\bthemes?\b(?<!^themes?)|^(?:[\d v]+ )?whats new|^(?:release )?highlights$|^introduction\b|^summary$/;
const WARNING = /^(?:warning|caution|important)\b(?! security)/;
const BACKGROUND =
  /^(?:new |first time )?contributors\b|^(?:committers|authors(?= \d)|credits|(?:special )?thanks|thank you|acknowledge?ments?|overview|checksums|install(?:ation|ing)?(?: and upgrading)?|whats next|unchanged)\b(?: \d+| to .*)?$|version support$|^previous releases\b|^external dependenc/;
const DOWNLOADS = /^downloads?(?: for .*)?$/;
const DEPENDENCIES = /\bdependenc(?:y|ies)\b/;

/** Whether it is a heading that many changelogs have within a release. */
export function isUsualSection(title: string): boolean {
  const words = simplified(title);
  const patterns = [NEUTRAL, URGENT, BEFORE_UPGRADING, KNOWN_ISSUES, THEMES, BACKGROUND, DOWNLOADS];
  return kindNamed(title) !== null || patterns.some((pattern) => pattern.test(words));
}

export const isBreakingHeading = (title: string): boolean => URGENT.test(simplified(title));

const looksLikeComponent = (title: string): boolean =>
  title.split('. ').every((part) => part.split(' ').length <= 4) &&
  !/\d\.\d|[?!]|^\d+$/.test(title) &&
  // In a path such as "IDE. New Project", only the first part has to be a name.
  !/\b(?:notes?|changes?|commits|new|updated?|upgrades?|release|of|to|for|the|in|is)\b/i.test(
    title.replace(/(?<=[a-z])\. .*/i, ''),
  );

export const downloads: HeadingRule = ({ title, words }, above) => {
  if (DOWNLOADS.test(words)) return { title: '', holds: 'downloads' };
  return above.holds === 'downloads' && !isUsualSection(title) ? {} : null;
};

export const knownIssues: HeadingRule = ({ title, words }, above) => {
  if (KNOWN_ISSUES.test(words)) return { role: 'known-issues', holds: 'prose', topic: title };
  return above.role === 'known-issues' ? {} : null;
};

export const BREAKING_SECTION = { role: 'warning', holds: 'notes', urgency: 'all' } as const;

export const breaking: HeadingRule = ({ words }, above) =>
  URGENT.test(words) ? { ...BREAKING_SECTION, kind: above.kind ?? 'change' } : null;

const upgradeNotes: HeadingRule = ({ title, words }) =>
  UPGRADE_NOTES.test(words) ? { ...BREAKING_SECTION, topic: title } : null;

export const beforeUpgrading: HeadingRule = ({ title, words }) =>
  BEFORE_UPGRADING.test(words) ? { role: 'warning', holds: 'notes', urgency: 'some', topic: title } : null;

export const asIfAbsent = ({ title, holds }: HeadingContext): Partial<HeadingContext> => ({
  title,
  holds: holds === 'downloads' ? 'notes' : holds,
});

export const neutral: HeadingRule = ({ words }, above) => (NEUTRAL.test(words) ? asIfAbsent(above) : null);

export const themes: HeadingRule = ({ title, words }) =>
  THEMES.test(words) ? { role: 'theme', holds: 'notes', topic: title } : null;

export const background: HeadingRule = ({ words }) => {
  if (!BACKGROUND.test(words)) return null;
  return DEPENDENCIES.test(words) ? { holds: 'referenced-notes', kind: 'dependency' } : { holds: 'prose' };
};

export const warning: HeadingRule = ({ title, words }) =>
  WARNING.test(words) ? { role: 'warning', topic: title } : null;

export const kind: HeadingRule = ({ title, words }, above) => {
  const named = kindNamed(title.replace(/ since v?\d.*/i, ''));
  // Among dependencies, "Added" and "Removed" say what became of a module.
  if (above.isInDependencies && named) return {};
  if (DEPENDENCIES.test(words) && (named || /^(?:dependencies|detailed)/.test(words)))
    return { holds: 'notes', kind: 'dependency', isInDependencies: true };
  return named && { kind: named, holds: 'notes' };
};

const kindWithTopic: HeadingRule = ({ title, words }) => {
  // "Added (unstable)" and "Security fixes & improvements" lead with their kind.
  const first = kindNamed(title.split(/ \(| and | ?[&/] ?/i)[0] ?? '');
  if (first) return { kind: first, topic: title };
  const fate = kindNamed(/^(?:features|apis) (deprecated|removed) in /.exec(words)?.[1] ?? '');
  if (fate) return { kind: fate };
  // "Compiler fixes" names a kind, and what it is of.
  const last = /(?<!change)s$/.test(words) ? kindNamed(words.slice(words.lastIndexOf(' ') + 1)) : null;
  return last && last !== 'cleanup' ? { kind: last, topic: title } : null;
};

const componentOrTopic: HeadingRule = ({ title, level, isInFragment }, above) => {
  // The title of a release's own file says nothing of any one note.
  if (level === 1) return {};
  const isComponent = !isInFragment && !above.group && above.role !== 'theme' && looksLikeComponent(title);
  return isComponent ? { group: title } : { topic: title };
};

export const USUAL_HEADINGS = [
  downloads,
  knownIssues,
  breaking,
  upgradeNotes,
  beforeUpgrading,
  neutral,
  themes,
  background,
  warning,
  kind,
  kindWithTopic,
  componentOrTopic,
];

/** The context under a heading, given the one that it stands in. */
export function contextUnder(heading: Heading, above: HeadingContext, rules: HeadingRule[]): HeadingContext {
  const here = { ...above, title: heading.title };
  if (above.urgency === 'some' && ANNOUNCEMENTS.test(heading.words)) here.urgency = 'none';
  for (const rule of rules) {
    const said = rule(heading, above);
    if (said) return { ...here, ...said };
  }
  return here;
}
