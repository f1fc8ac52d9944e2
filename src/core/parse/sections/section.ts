import type { Note } from '../../model';
import type { ParsedRelease } from '../../parsed';
import type { Context } from '../context';
import { checkSize } from '../markdown/guard';
import { readNote } from '../notes/note';
import { isPlaceholder, saysUnchanged } from '../notes/signals';
import { isCutOff } from '../notes/source';
import { creditedLines, splitItem } from '../notes/split';
import type { Block } from '../outline/blocks';
import { BULLET, firstNumber, isBullet, lastNumber, textOf, type Line } from '../outline/lines';
import { readDependency, saysNothingChanged } from './dependencies';
import { NO_HEADING, type HeadingContext } from './headings';
import { readProse } from './prose';
import { changeRows, readDownloads } from './tables';

/** The blocks between two headings. */
export interface Section {
  blocks: Block[];
  heading: HeadingContext;
  /** Those of all the release's headings, in lower case. */
  titles: Set<string>;
  /** What may be taken from it. Outside a release, text must show that it is a note. */
  trust: 'all' | 'lists' | 'likely-notes' | 'references';
}

export const OUTSIDE_ANY_RELEASE = 'text outside any release';

const CONTENTS_LINE =
  /^ *(?:[-*+]|\d+\.) +\[(?:[^[\]]|\[[^[\]]{0,100}\]){1,500}\]\([^\s():#]{0,200}#[^\s()]{0,500}\)$/;
const INDEX_LINE = /^ *[-*+] +\[change-?log[\w.-]{0,30}\]\([^\s()]{1,300}\)$/i;
const LEADING_LINK = /^[-*+] +\*{0,2}\[[^\]`]{1,80}\]\([^\s()]{1,300}\)\*{0,2}(?:$| \()/;
const NO_CHANGES =
  /^\W*(?:none|n\/a|nothing|(?:there (?:are|were) )?no (?:\w+ ){0,2}changes(?: (?:for|in) this (?:release|version))?)\W*$/i;

const isContents = ({ type, lines }: Block): boolean =>
  type === 'item' && lines.every(({ text }) => !text || CONTENTS_LINE.test(text) || INDEX_LINE.test(text));

/** With no reference to go by, a note is a bullet that starts a sentence, and not a line of a code comment. */
function isLikelyNote({ text }: Note, { lines }: Block): boolean {
  const first = lines[0]?.text ?? '';
  const isComment = /^ +\*/.test(first) || lines.some((line) => /^ *\*\/?$/.test(line.text));
  return !isComment && /^[\p{Lu}`[*]/u.test(first.replace(BULLET, '')) && text.split(/\s/, 3).length > 2;
}

class SectionReader {
  readonly #section: Section;
  readonly #release: ParsedRelease;
  readonly #context: Context;
  readonly #prose: Block[] = [];
  #skipped: { line: number; endLine: number; reason: string } | null = null;

  constructor(section: Section, release: ParsedRelease, context: Context) {
    this.#section = section;
    this.#release = release;
    this.#context = context;
  }

  #flushSkipped(): void {
    if (this.#skipped)
      this.#context.report.skip(this.#skipped.line, this.#skipped.endLine, this.#skipped.reason);
    this.#skipped = null;
  }

  /** Neighbours that are skipped for the same reason are reported as one. */
  #skip({ lines }: Pick<Block, 'lines'>, reason: string): void {
    const isNear = this.#skipped?.reason === reason && firstNumber(lines) <= this.#skipped.endLine + 3;
    if (!isNear) this.#flushSkipped();
    this.#skipped = { line: this.#skipped?.line ?? firstNumber(lines), endLine: lastNumber(lines), reason };
  }

  #keepAsProse(block: Block): void {
    const { trust } = this.#section;
    const { isFragment, convention } = this.#context;
    if (trust !== 'all')
      this.#skip(block, isFragment ? 'text that is not a release note' : OUTSIDE_ANY_RELEASE);
    else if (convention.boilerplate?.test(textOf(block.lines).slice(0, 400)))
      this.#skip(block, 'wording that every release repeats');
    else this.#prose.push(block);
  }

  #readDependencies({ type, lines }: Block): boolean {
    const text = textOf(lines);
    const dependency = type === 'item' ? readDependency(text, this.#section.heading.title) : null;
    if (!dependency && !saysNothingChanged(text)) return false;
    this.#release.dependencies ??= [];
    if (dependency) this.#release.dependencies.push(dependency);
    return true;
  }

  #isTrusted(note: Note, block: Block): boolean {
    const { trust, heading } = this.#section;
    if (note.authors.length > 0) return true;
    if (note.prs.length > 0) return heading.holds !== 'referenced-notes' || !saysUnchanged(note.text);
    if (trust === 'references' || heading.holds !== 'notes' || block.type !== 'item') return false;
    // Links that a release's opening words lead into are further reading.
    if (heading === NO_HEADING && this.#prose.length > 0 && LEADING_LINK.test(block.lines[0]?.text ?? ''))
      return false;
    return trust !== 'likely-notes' || isLikelyNote(note, block);
  }

  #readNotes(block: Block): void {
    const { heading, titles } = this.#section;
    const endsAtCredits =
      !isBullet(block.lines[0]?.text ?? '') ||
      (this.#context.convention.endsNotesAtCredits?.(block, titles) ?? false);
    for (const draft of splitItem(block, this.#context, endsAtCredits)) {
      const note = readNote(draft, heading, this.#context);
      const isAttributed = note.prs.length + note.authors.length > 0;
      if (
        !isAttributed &&
        (isPlaceholder(note.text) || (note.text.length < 60 && NO_CHANGES.test(note.text)))
      )
        this.#skip(draft, 'a bullet that describes no change');
      else if (!this.#isTrusted(note, block)) this.#keepAsProse({ ...block, lines: draft.lines });
      else {
        this.#flushSkipped();
        this.#release.notes.push(note);
      }
    }
  }

  #mayBeNotes({ type, lines, role }: Block): boolean {
    if (type === 'code' || role === 'prose') return false;
    if (type === 'item' && this.#section.heading.holds.endsWith('notes')) return true;
    return isCutOff(lines.at(-1)?.text ?? '') || creditedLines(lines, this.#context).length > 0;
  }

  /** A component's table that gives each row a type is not part of the "Breaking Changes" that it follows. */
  #readRows(rows: Line[]): void {
    const { heading } = this.#section;
    const isApart = heading.group !== null && rows.every(({ text }) => /^- \[[a-z]+\] /.test(text));
    const blocks = rows.map((row): Block => ({ type: 'item', level: 0, lines: [row] }));
    if (!isApart) return blocks.forEach((block) => this.#readBlock(block));
    readSection(
      { ...this.#section, blocks, heading: { ...NO_HEADING, group: heading.group } },
      this.#release,
      this.#context,
    );
  }

  #readBlock(block: Block): void {
    const { heading, trust } = this.#section;
    const { type, lines } = block;
    if (isContents(block)) return this.#skip(block, 'a contents list');
    const isInRelease = trust !== 'references';
    if (isInRelease && heading.isInDependencies && this.#readDependencies(block)) return;
    if (type === 'paragraph') {
      const downloads =
        isInRelease && heading.holds === 'downloads' ? readDownloads(lines, heading.title) : null;
      if (downloads) return void this.#release.downloads.push(downloads);
      const rows = changeRows(lines);
      if (rows) return this.#readRows(rows);
    }
    checkSize(textOf(lines).length, lines.length, firstNumber(lines));
    if (this.#mayBeNotes(block)) this.#readNotes(block);
    else this.#keepAsProse(block);
  }

  read(): void {
    const content: Block[] = [];
    for (const block of this.#section.blocks) {
      if (block.type === 'definition')
        this.#skip(block, 'link definitions, which are applied where they are used');
      else if (block.type === 'divider') this.#flushSkipped();
      else {
        this.#flushSkipped();
        content.push(block);
      }
    }
    this.#flushSkipped();
    const gathered = this.#context.convention.gatherers.reduce(
      (blocks, gather) => gather(blocks, this.#section.heading, this.#context),
      content,
    );
    for (const block of gathered) this.#readBlock(block);
    if (this.#prose.length > 0) {
      const { heading } = this.#section;
      // Closing words fall under the last heading, which is often that of the removed dependencies.
      const prose = readProse(
        this.#prose,
        heading.isInDependencies && this.#release.dependencies ? NO_HEADING : heading,
        this.#context,
      );
      if (prose.text) this.#release.prose.push(prose);
      else for (const block of this.#prose) this.#skip(block, 'markup with no text');
    }
    this.#flushSkipped();
  }
}

/** Adds a section's notes, prose, dependencies and downloads to its release, and reports the rest. */
export const readSection = (section: Section, release: ParsedRelease, context: Context): void =>
  new SectionReader(section, release, context).read();
