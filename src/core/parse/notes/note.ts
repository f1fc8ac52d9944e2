import { unique } from '../../collections';
import { cvesIn } from '../../cve';
import type { Kind } from '../../kinds';
import type { Note, Source } from '../../model';
import type { Context } from '../context';
import type { Rendered } from '../markdown/render';
import { firstNumber } from '../outline/lines';
import { isBreakingHeading, type HeadingContext } from '../sections/headings';
import { readAttribution } from './attribution';
import { kindNamed } from './kind-words';
import { readPrefix, type Prefix } from './prefix';
import { asksSomething, deniesAction, saysActionRequired, saysBreaking } from './signals';
import { itemSource } from './source';
import type { Draft } from './split';

/** A note with no labels but those that its text gives. */
export const bareNote = ({ text, html }: Rendered, source: Source): Note => ({
  prs: [],
  prUrls: {},
  authors: [],
  sigs: [],
  kinds: [],
  areas: [],
  docs: [],
  cves: cvesIn(text),
  actionRequired: saysActionRequired(text),
  text,
  html,
  topic: null,
  advisory: null,
  source,
});

function needsAction({ urgency }: HeadingContext, text: string): boolean {
  return urgency === 'some' ? asksSomething(text) : urgency === 'all' && !deniesAction(text);
}

function kindsOf({ kinds }: Prefix, heading: HeadingContext, text: string, { convention }: Context): Kind[] {
  const implied = kinds.length === 0 && convention.kindOf?.(text, heading);
  if (implied) return [implied];
  if (!heading.kind) return unique(kinds);
  return unique(heading.kind === 'change' ? [...kinds, heading.kind] : [heading.kind, ...kinds]);
}

/** The names of a note's groups: those in its credit, or else above it, or else in its prefix. */
function groupNames(
  credited: string[],
  { group }: HeadingContext,
  { scope, isPlain }: Prefix,
  context: Context,
): string[] {
  if (credited.length > 0) return credited;
  if (group) return [group];
  // A fragment is too short to show what its prefixes stand for.
  if (!scope || context.isFragment || (isPlain && !context.hasPlainScopes)) return [];
  return scope.split(/,|\/(?=[A-Z])/);
}

/** A bullet that only groups notes does the work of a heading. */
function underBullet(name: string | null, above: HeadingContext, { convention }: Context): HeadingContext {
  if (!name) return above;
  const here: HeadingContext =
    saysActionRequired(name) || isBreakingHeading(name) ? { ...above, urgency: 'all' } : above;
  const kind = kindNamed(name);
  const isGroup = convention.grouping?.isGroup?.(name);
  return {
    ...here,
    kind: kind ?? here.kind,
    group: isGroup ? name : here.group,
    topic: kind || isGroup ? here.topic : name,
  };
}

/** Reads one note, with the labels that its attribution, its first words and the headings above it give. */
export function readNote({ lines, group }: Draft, above: HeadingContext, context: Context): Note {
  const { convention, groups, render, report } = context;
  const line = firstNumber(lines.filter(({ text }) => text !== ''));
  const written = itemSource(lines);
  const { body, references, authors, groupLists } = readAttribution(
    convention.withUsualCredit?.(written) ?? written,
    context,
  );
  const prefix = readPrefix(body, convention.prefixes);
  const note = bareNote(render(convention.cleanBody?.(prefix.body) ?? prefix.body, line), report.at(line));

  const heading = underBullet(group, above, context);
  return {
    ...note,
    prs: unique(references.map(({ id }) => id)),
    prUrls: Object.fromEntries(references.toReversed().flatMap(({ id, url }) => (url ? [[id, url]] : []))),
    authors,
    sigs: unique(groupNames(groupLists, heading, prefix, context).flatMap((name) => groups.named(name))),
    kinds: kindsOf(prefix, heading, note.text, context),
    actionRequired:
      note.actionRequired || prefix.isBreaking || saysBreaking(note) || needsAction(heading, note.text),
    topic: heading.topic,
  };
}
