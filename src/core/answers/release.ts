import { unique } from '../collections';
import { isRemoval } from '../derive/effects/effect';
import { removalsIn } from '../derive/effects/releases';
import { scopeOf, TYPE_NAMES } from '../derive/effects/wording';
import { linesOf } from '../derive/lines';
import { cvesAffecting } from '../derive/security/by-release';
import { eventJson, regressionJson } from '../derive/upgrade/json';
import { regressionsSentence } from '../derive/upgrade/known-regressions';
import { historyOf } from '../derive/upgrade/known-releases';
import { readVersion } from '../derive/upgrade/range';
import { regressionsOf } from '../derive/upgrade/regressions';
import type { Book } from '../model';
import { counted } from '../words';
import { brief, firstPr, notesJson, notesTable, table, type Answer } from './answer';

/** A patch has few enough notes to list. Those of an x.y.0 are left to its page and to `--json`. */
const MOST_NOTES = 40;

/** Throws a `UserError` that says why, for a version that is no known release. */
export function aboutRelease(book: Book, asked: string): Answer {
  const {
    release: { version, line, date = null, yanked = false },
    reading,
  } = readVersion(historyOf(book), asked);
  const release = book.releases.find((each) => each.version === version);
  const notes = release?.entries.map((entry) => ({ release, entry })) ?? [];
  const actions = notes.filter(({ entry }) => entry.actionRequired);
  const removed = release ? removalsIn(book, release).filter(isRemoval) : [];
  const known = regressionsOf(book, version);
  const cves = cvesAffecting(book, version).map(({ cve, exposure }) => ({
    id: cve.facts.id,
    fixedIn: exposure.fixedIn ?? null,
  }));
  const { support = 'unknown', endOfLife = null } = linesOf(book).find(({ name }) => name === line) ?? {};
  const components = (release?.components ?? []).map(({ name, version: own, stated }) => ({
    name,
    version: own,
    lastStated: stated && { version: stated.version, release: stated.release },
  }));
  return {
    json: {
      ...{
        type: 'release',
        id: version,
        text: null,
        prs: unique(notes.flatMap(({ entry }) => entry.prs)),
        releases: [version],
      },
      ...{
        line,
        date,
        yanked,
        support: { status: support, endOfLife },
        hasNotes: release !== undefined,
        components,
        cvesOpen: cves,
      },
      actionRequired: notesJson(actions),
      removed: removed.map(eventJson),
      regressions: known.regressions.map(regressionJson),
      noRegressionsIn: known.fixesAll,
      notes: notesJson(notes),
    },
    paragraphs: [
      reading !== 'exact' && `Took "${asked}" as ${version}.`,
      [
        `${book.project.title} ${version}${date ? `, of ${date}` : ''}: ${release ? counted(notes.length, 'note') : 'its notes are not here'}.`,
        yanked && 'It was withdrawn.',
        endOfLife && `Support for ${line} ${support === 'end-of-life' ? 'ended' : 'ends'} on ${endOfLife}.`,
      ]
        .filter(Boolean)
        .join(' '),
      table(
        'Components',
        components.map(({ name, version: own, lastStated }) => [
          name,
          own ?? 'unknown',
          lastStated ? `${own ? 'stated' : lastStated.version} in ${lastStated.release}` : '',
        ]),
      ),
      notesTable('Action required', actions),
      table(
        'Removed',
        removed.map((event) => [TYPE_NAMES[event.type][0], event.name, scopeOf(event), firstPr(event.prs)]),
      ),
      table(
        regressionsSentence(known, version),
        known.regressions.map(({ fixedIn, prs, text }) => [`fixed in ${fixedIn}`, firstPr(prs), brief(text)]),
      ),
      table(
        'Open CVEs',
        cves.map(({ id, fixedIn }) => [id, fixedIn ? `fixed in ${fixedIn}` : `no fix listed for ${line}`]),
      ),
      notes.length <= MOST_NOTES && notesTable('Notes', notes),
    ],
    page: (urls) => urls.release(version),
  };
}
