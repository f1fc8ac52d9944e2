import { unique } from '../../collections';
import type { Note, Source } from '../../model';
import type { Context } from '../context';
import type { Rendered } from '../markdown/render';
import { firstNumber } from '../outline/lines';
import type { Place } from '../sections/place';
import { readAttribution } from './attribution';
import { sigOfHeading } from './groups';
import { kindNamed } from './kind-words';
import { readPrefix } from './prefix';
import { asksSomething, cvesIn, deniesAction, saysActionRequired, saysBreaking } from './signals';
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

export function readNote({ lines, group }: Draft, place: Place, context: Context): Note {
  const { home, groups, style, render, report } = context;
  const line = firstNumber(lines.filter(({ text }) => text !== ''));
  const { body, references, authors, sigLists } = readAttribution(itemSource(lines), home, style.isKrel);
  const prefix = style.isKrel ? null : readPrefix(body);
  const note = bareNote(render(withoutTemplate(prefix?.body ?? body), line), report.at(line));

  const groupKind = group && kindNamed(group);
  const groupSig = style.isKrel && group ? sigOfHeading(group) : null;
  const scope = prefix?.isPlain && !style.hasPlainScopes ? null : prefix?.scope;
  function groupsOfNote(): string[] {
    if (sigLists.length > 0) return sigLists.flatMap((list) => groups.sigs(list));
    if (style.isKrel) return groups.sigs(groupSig ?? place.group ?? '');
    // A fragment is too short to show what its prefixes and headings stand for.
    if (style.isFragment) return [];
    const names = place.group ? [place.group] : (scope?.split(/,|\/(?=[A-Z])/) ?? []);
    return names.flatMap((name) => groups.named(name));
  }

  const kinds = unique([...(prefix?.kinds ?? []), groupKind || place.kind].flatMap((kind) => kind ?? []));
  // The heading files a note; a prefix says more only where the heading says little.
  if (place.kind && place.kind !== 'change')
    kinds.sort((a, b) => Number(b === place.kind) - Number(a === place.kind));
  if (prefix && kinds.every((kind) => kind === 'change') && /^Fix(?:e[sd])? /.test(note.text)) kinds.splice(0, 1, 'bug');
  const isBreaking = prefix !== null && (prefix.isBreaking || saysBreaking(note.text));
  return {
    ...note,
    prs: unique(references.map(({ id }) => id)),
    prUrls: Object.fromEntries(references.toReversed().flatMap(({ id, url }) => (url ? [[id, url]] : []))),
    authors,
    sigs: unique(groupsOfNote()),
    kinds,
    actionRequired:
      note.actionRequired ||
      isBreaking ||
      needsAction(place, note.text) ||
      (group !== null && (saysActionRequired(group) || /^breaking/i.test(group))),
    topic: group && !groupKind && !groupSig ? group : place.topic,
  };
}
