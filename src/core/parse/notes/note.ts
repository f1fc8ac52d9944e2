import { unique } from '../../collections';
import { cvesIn } from '../../cve';
import type { Kind } from '../../kinds';
import type { Note, Source } from '../../model';
import type { Context } from '../context';
import type { Rendered } from '../markdown/render';
import { firstNumber } from '../outline/lines';
import type { Place } from '../sections/place';
import { BARE_AUTHOR } from '../style';
import { readAttribution } from './attribution';
import { sigOfHeading } from './groups';
import { kindNamed } from './kind-words';
import { readPrefix, type Prefix } from './prefix';
import { asksSomething, deniesAction, saysActionRequired, saysBreaking } from './signals';
import { itemSource, withoutTemplate } from './source';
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

function needsAction({ urgency }: Place, text: string): boolean {
  return urgency === 'some' ? asksSomething(text) : urgency === 'all' && !deniesAction(text);
}

function kindsOf(prefix: Prefix | null, filed: Kind | null, place: Place, text: string): Kind[] {
  const stated = prefix?.kinds ?? [];
  // A changeset's size is not its kind, and most patches are fixes.
  const isUnsorted = prefix !== null && stated.length === 0 && (!filed || /^patch/i.test(place.title));
  if (isUnsorted && /^\P{L}{0,4}Fix(?:e[sd])? /u.test(text)) return ['bug'];
  if (prefix && /^Updated dependencies\b/.test(text)) return ['dependency'];
  if (!filed) return unique(stated);
  return unique(filed === 'change' ? [...stated, filed] : [filed, ...stated]);
}

function groupsOf(
  sigLists: string[],
  heading: string | null,
  prefix: Prefix | null,
  { groups, style }: Context,
): string[] {
  if (sigLists.length > 0) return sigLists.flatMap((list) => groups.sigs(list));
  if (style.isKrel) return groups.sigs(heading ?? '');
  // A fragment is too short to show what its prefixes and headings stand for.
  if (style.isFragment) return [];
  if (heading) return groups.named(heading);
  if (!prefix?.scope || (prefix.isPlain && !style.hasPlainScopes)) return [];
  return prefix.scope.split(/,|\/(?=[A-Z])/).flatMap((name) => groups.named(name));
}

/** Reads one note, with the labels that its attribution, its first words and the headings above it give. */
export function readNote({ lines, group }: Draft, place: Place, context: Context): Note {
  const { home, style, render, report } = context;
  const line = firstNumber(lines.filter(({ text }) => text !== ''));
  const written = itemSource(lines);
  const source = style.hasBareAuthors ? written.replace(BARE_AUTHOR, ' ($2, $1)') : written;
  const { body, references, authors, sigLists } = readAttribution(source, home, style.isKrel);
  const prefix = style.isKrel ? null : readPrefix(body);
  const note = bareNote(render(withoutTemplate(prefix?.body ?? body), line), report.at(line));
  if (body.includes('-->') && !note.text.includes('-->'))
    report.skip(line, line, 'a comment within the note');

  const groupKind = group ? kindNamed(group) : null;
  const groupSig = group && style.isKrel ? sigOfHeading(group) : null;
  const isBreaking = prefix?.isBreaking || saysBreaking(note.text);
  const isInUrgentGroup = group !== null && (saysActionRequired(group) || /^breaking/i.test(group));
  return {
    ...note,
    prs: unique(references.map(({ id }) => id)),
    prUrls: Object.fromEntries(references.toReversed().flatMap(({ id, url }) => (url ? [[id, url]] : []))),
    authors,
    sigs: unique(groupsOf(sigLists, groupSig ?? place.group, prefix, context)),
    kinds: kindsOf(prefix, groupKind ?? place.kind, place, note.text),
    actionRequired: note.actionRequired || isBreaking || isInUrgentGroup || needsAction(place, note.text),
    topic: group && !groupKind && !groupSig ? group : place.topic,
  };
}
