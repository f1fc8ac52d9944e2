import { gatesOf, type Gate, type GateStep } from '../../core/derive/gates/histories';
import { cvesOf } from '../../core/derive/security/cves';
import { fixesOf } from '../../core/derive/security/fixes';
import { historyOf } from '../../core/derive/upgrade/known-releases';
import type { Book } from '../../core/model';
import { recordsOf } from '../../core/records/book-records';

const publicStep = ({ stage, line, default: byDefault, locked, source, note }: GateStep): object => ({
  stage,
  line,
  default: byDefault,
  locked,
  source,
  prs: note?.entry.prs ?? [],
});

const publicGate = ({ name, tool, aliases, steps, sightings, disputes }: Gate): object => ({
  name,
  ...(tool && { tool }),
  aliases,
  stages: steps.map(publicStep),
  seen: sightings.map(({ stage, line }) => ({ stage, by: line })),
  disputed: disputes.map(({ stage, line, note }) => ({ stage, line, prs: note.entry.prs })),
});

/** A tool's own gates are listed apart, so that a name is the key of `gates`. */
export const gatesJson = (book: Book): string =>
  JSON.stringify({
    credit: recordsOf(book).settings.credits?.gates ?? null,
    gates: gatesOf(book)
      .filter(({ tool }) => !tool)
      .map(publicGate),
    toolGates: gatesOf(book)
      .filter(({ tool }) => tool)
      .map(publicGate),
  });

export const securityJson = (book: Book): string =>
  JSON.stringify({
    credit: recordsOf(book).settings.credits?.vulnerabilities ?? null,
    cves: cvesOf(book).map(({ facts, advisories, otherProducts }) => ({
      id: facts.id,
      title: facts.title,
      severity: facts.severity,
      fixedIn: fixesOf(historyOf(book), facts),
      sources: [
        advisories.length > 0 && 'advisory',
        facts.recorded && 'record',
        facts.fixedByNotes.length > 0 && 'note',
      ].filter(Boolean),
      otherProducts,
    })),
  });
