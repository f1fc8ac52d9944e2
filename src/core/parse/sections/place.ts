import type { Kind } from '../../kinds';
import type { Prose } from '../../model';
import type { Style } from '../context';
import { sigOfHeading } from '../notes/groups';
import { kindNamed, simplified } from '../notes/kind-words';

/** What the headings above a piece of text say about it. */
export interface Place {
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

export const TOP: Place = {
  title: '',
  role: 'other',
  holds: 'notes',
  isInDependencies: false,
  kind: null,
  urgency: 'none',
  group: null,
  topic: null,
};

/** Headings that only say that changes follow. */
const NEUTRAL =
  /^(?:change ?log|changes|release notes?)(?: since .*| by kind| for .*| from sigs)?$|^(?:\S+ ){0,2}v?\d[\d ]* release notes$|^(?:(?:other|additional|general|all|full|detailed|misc|miscellaneous|notable) ){0,2}(?:changes|change ?log|commits|updates|notes|details)$|^(?:others?|misc|miscellaneous|general|various|summary of changes|non breaking(?: changes)?|uncategori[sz]ed|whats changed|(?:other )?merged (?:pull requests|prs)|pull requests|\d+ commits?|closed issues|other bug cleanup or flake|no really you must .*|detailed bug fixes and changes|more details.*)$/;
const URGENT =
  /^(?:urgent up(?:grade|date) notes?|actions? required.*|required actions?|(?!no[nt]? )(?:\w+ (?:and )?)?breaking(?: api)?(?: changes?(?: .*)?| and .*)?|backwards? (?:incompatible|incompatibilities|compatibility breaks)(?: changes)?|incompatible changes)$/;
const ANNOUNCEMENTS = /^(?:graduat|promot)|\bfeatures$/;
const BEFORE_UPGRADING =
  /^(?:before upgrading|(?:important )?upgrad(?:e|ing)(?: notes?| guide)?|migration(?: notes?| guide)?)$/;
const KNOWN_ISSUES = /\bknown (?:issues?|problems?|bugs?|limitations?)\b/;
const THEMES =
  /\bthemes?\b(?<!^themes?)|^(?:[\d v]+ )?whats new|^(?:release )?highlights$|^introduction\b|^summary$/;
const WARNING = /^(?:warning|caution|important)\b(?! security)/;
const BACKGROUND =
  /^(?:new |first time )?contributors\b|^(?:committers|authors(?= \d)|credits|(?:special )?thanks|thank you|acknowledge?ments?|overview|checksums|install(?:ation|ing)?(?: and upgrading)?|whats next|unchanged)\b(?: \d+| to .*)?$|version support$|^previous releases\b|^external dependenc/;
const DOWNLOADS = /^downloads?(?: for .*)?$/;
const DEPENDENCIES = /\bdependenc(?:y|ies)\b/;
/** In Kubernetes' notes these name a SIG or a part of the product. */
const NOT_A_KRELS_KIND = /^(?:security|internals?|build|tests?|testing|styles?|performance)$/;

/** Whether it is a heading that many changelogs have within a release. */
export function isUsualSection(title: string): boolean {
  const words = simplified(title);
  const patterns = [NEUTRAL, URGENT, BEFORE_UPGRADING, KNOWN_ISSUES, THEMES, BACKGROUND, DOWNLOADS];
  return kindNamed(title) !== null || patterns.some((pattern) => pattern.test(words));
}

const looksLikeComponent = (title: string): boolean =>
  title.split('. ').every((part) => part.split(' ').length <= 4) &&
  !/\d\.\d|[?!]|^\d+$/.test(title) &&
  // In a path such as "IDE. New Project", only the first part has to be a name.
  !/\b(?:notes?|changes?|new|updated?|upgrades?|release|of|to|for|the|in|is)\b/i.test(
    title.replace(/(?<=[a-z])\. .*/i, ''),
  );

/** The place under a heading, given the place that the heading stands in. */
export function placeUnder(
  title: string,
  level: number,
  parent: Place,
  { isKrel, isFragment, isChangesets }: Style,
): Place {
  const words = simplified(title);
  const here = { ...parent, title };
  if (parent.urgency === 'some' && ANNOUNCEMENTS.test(words)) here.urgency = 'none';
  if (DOWNLOADS.test(words)) return { ...here, title: '', holds: 'downloads' };
  if (parent.holds === 'downloads' && !isUsualSection(title)) return here;
  if (KNOWN_ISSUES.test(words)) return { ...here, role: 'known-issues', holds: 'prose', topic: title };
  if (parent.role === 'known-issues') return { ...here, topic: parent.topic };
  if (URGENT.test(words) || (isChangesets && words === 'major changes')) {
    return {
      ...here,
      role: 'warning',
      holds: 'notes',
      urgency: 'all',
      kind: isKrel ? parent.kind : (parent.kind ?? 'change'),
    };
  }
  if (BEFORE_UPGRADING.test(words))
    return { ...here, role: 'warning', holds: 'notes', urgency: 'some', topic: title };
  if (NEUTRAL.test(words))
    return { ...here, title: parent.title, holds: parent.holds === 'downloads' ? 'notes' : parent.holds };
  if (THEMES.test(words)) return { ...here, role: 'theme', holds: isKrel ? 'prose' : 'notes', topic: title };
  if (BACKGROUND.test(words)) {
    return DEPENDENCIES.test(words)
      ? { ...here, holds: 'referenced-notes', kind: 'dependency' }
      : { ...here, holds: 'prose' };
  }
  if (WARNING.test(words)) return { ...here, role: 'warning', topic: title };

  const kind = isKrel && NOT_A_KRELS_KIND.test(words) ? null : kindNamed(title);
  if (parent.isInDependencies && kind) return here;
  if (DEPENDENCIES.test(words) && (kind || /^(?:dependencies|detailed)/.test(words))) {
    return { ...here, holds: 'notes', kind: 'dependency', isInDependencies: true };
  }
  if (kind) return { ...here, kind, holds: isKrel && parent.holds === 'prose' ? 'prose' : 'notes' };
  if (isKrel) {
    const group = sigOfHeading(title);
    // Levels are unreliable in edited notes, so a SIG's heading ends the topic above it.
    return group
      ? { ...here, group, topic: parent.urgency === 'some' ? parent.topic : null }
      : { ...here, topic: title };
  }
  // "Added (unstable)" and "Security fixes & improvements" lead with their kind.
  const firstKind = kindNamed(title.split(/ \(| and | ?[&/] ?/i)[0] ?? '');
  if (firstKind) return { ...here, kind: firstKind, topic: title };
  // "Compiler fixes" names a kind, and what it is of.
  const lastKind =
    /s$/.test(words) && !/changes$/.test(words) ? kindNamed(words.slice(words.lastIndexOf(' ') + 1)) : null;
  if (lastKind && lastKind !== 'cleanup') return { ...here, kind: lastKind, topic: title };
  // The title of a release's own file says nothing of any one note.
  if (level === 1) return here;
  const isComponent = !isFragment && !parent.group && parent.role !== 'theme' && looksLikeComponent(title);
  return isComponent ? { ...here, group: title } : { ...here, topic: title };
}
