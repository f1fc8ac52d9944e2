import type { Note } from '../../model';
import type { ParsedRelease } from '../../parsed';
import type { Context } from '../context';
import { checkSize } from '../markdown/guard';
import { readNote } from '../notes/note';
import { isPlaceholder, saysUnchanged } from '../notes/signals';
import { isCutOff } from '../notes/source';
import { creditedLines, splitItem } from '../notes/split';
import type { Block } from '../outline/blocks';
import { BULLET, firstNumber, indentOf, isBullet, lastNumber, textOf, type Line } from '../outline/lines';
import { readDependency, saysNothingChanged } from './dependencies';
import { gatherItems } from './gather';
import { TOP, type Place } from './place';
import { readProse } from './prose';
import { changeRows, readDownloads } from './tables';

/** The blocks between two headings. */
export interface Section {
  blocks: Block[];
  place: Place;
  /** Its notes are as krel wrote them, and have not been rearranged by hand. */
  isGenerated: boolean;
  /** What may be taken from it. Outside a release, text must show that it is a note. */
  trust: 'all' | 'lists' | 'likely-notes' | 'references';
}

const CONTENTS_LINE =
  /^ *(?:[-*+]|\d+\.) +\[(?:[^[\]]|\[[^[\]]{0,100}\]){1,500}\]\([^\s():#]{0,200}#[^\s()]{0,500}\)$/;
const INDEX_LINE = /^ *[-*+] +\[change-?log[\w.-]{0,30}\]\([^\s()]{1,300}\)$/i;
/** What krel's templates put in every release. */
const BOILERPLATE =
  /^\[Documentation\]\(\S+\)(?: & \[Examples\]\(\S+\))?$|^This release contains changes that address the following vulnerabilities:$|^All container images are available as manifest lists[^]{0,250}$/;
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
    const { isFragment } = this.#context.style;
    if (trust !== 'all')
      this.#skip(block, isFragment ? 'text that is not a release note' : 'text outside any release');
    else if (BOILERPLATE.test(textOf(block.lines).slice(0, 400)))
      this.#skip(block, 'wording that every release repeats');
    else this.#prose.push(block);
  }

  #readDependencies({ type, lines }: Block): boolean {
    const text = textOf(lines);
    const dependency = type === 'item' ? readDependency(text, this.#section.place.title) : null;
    if (!dependency && !saysNothingChanged(text)) return false;
    this.#release.dependencies ??= [];
    if (dependency) this.#release.dependencies.push(dependency);
    return true;
  }

  #isTrusted(note: Note, block: Block): boolean {
    const { trust, place } = this.#section;
    if (note.authors.length > 0) return true;
    if (note.prs.length > 0) return place.holds !== 'referenced-notes' || !saysUnchanged(note.text);
    if (trust === 'references' || place.holds !== 'notes' || block.type !== 'item') return false;
    // Links that a release's opening words lead into are further reading.
    if (place === TOP && this.#prose.length > 0 && LEADING_LINK.test(block.lines[0]?.text ?? ''))
      return false;
    return trust !== 'likely-notes' || isLikelyNote(note, block);
  }

  #readNotes(block: Block): void {
    const { place, isGenerated } = this.#section;
    const { home, style } = this.#context;
    const first = block.lines[0]?.text ?? '';
    const isUrgentForm = style.isKrel && indentOf(first) === 1;
    for (const draft of splitItem(block.lines, home, isGenerated || isUrgentForm || !isBullet(first))) {
      const note = readNote(draft, place, this.#context);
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

  #mayBeNotes({ type, lines }: Block): boolean {
    if (type === 'code') return false;
    if (type === 'item' && this.#section.place.holds.endsWith('notes')) return true;
    return isCutOff(lines.at(-1)?.text ?? '') || creditedLines(lines, this.#context.home).length > 0;
  }

  /** A component's table that gives each row a type is not part of the "Breaking Changes" that it follows. */
  #readRows(rows: Line[]): void {
    const { place } = this.#section;
    const standsAlone = place.group !== null && rows.every(({ text }) => /^- \[[a-z]+\] /.test(text));
    const blocks = rows.map((row): Block => ({ type: 'item', level: 0, lines: [row] }));
    if (!standsAlone) return blocks.forEach((block) => this.#readBlock(block));
    readSection(
      { ...this.#section, blocks, place: { ...TOP, group: place.group } },
      this.#release,
      this.#context,
    );
  }

  #readBlock(block: Block): void {
    const { place, trust } = this.#section;
    const { type, lines } = block;
    if (isContents(block)) return this.#skip(block, 'a contents list');
    const isInRelease = trust !== 'references';
    if (isInRelease && place.isInDependencies && this.#readDependencies(block)) return;
    if (type === 'paragraph') {
      const downloads = isInRelease && place.holds === 'downloads' ? readDownloads(lines, place.title) : null;
      if (downloads) return void this.#release.downloads.push(downloads);
      const rows = changeRows(lines);
      if (rows) return this.#readRows(rows);
    }
    checkSize(textOf(lines).length, lines.length, firstNumber(lines));
    if (this.#mayBeNotes(block)) this.#readNotes(block);
    else this.#keepAsProse(block);
  }

  /** In a file without bullets, a paragraph under a heading such as "Bug fixes" is a note. */
  #asListed(block: Block): Block {
    const { kind, isInDependencies } = this.#section.place;
    const isNote =
      this.#context.style.hasParagraphNotes && kind && !isInDependencies && block.type === 'paragraph';
    return isNote && !block.lines[0]?.text.includes('|') ? { ...block, type: 'item' } : block;
  }

  read(): void {
    const content: Block[] = [];
    for (const block of this.#section.blocks) {
      if (block.type === 'comment') this.#skip(block, 'a comment');
      else if (block.type === 'definition')
        this.#skip(block, 'link definitions, which are applied where they are used');
      else if (block.type === 'divider') this.#flushSkipped();
      else {
        this.#flushSkipped();
        content.push(block);
      }
    }
    this.#flushSkipped();
    for (const block of gatherItems(
      content.map((each) => this.#asListed(each)),
      this.#section.place,
      this.#context,
    ))
      this.#readBlock(block);
    if (this.#prose.length > 0) {
      const { place } = this.#section;
      // Closing words fall under the last heading, which is often that of the removed dependencies.
      const prose = readProse(
        this.#prose,
        place.isInDependencies && this.#release.dependencies ? TOP : place,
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
