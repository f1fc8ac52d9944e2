// A folder holds more than changelogs. These rules decide which of its text files were meant as release notes.
import { baseName, folderName, isNamedAsChangelog, isNotesFolder } from '../file-names';
import type { Note } from '../model';
import type { ParsedRelease, ParseOptions } from '../parsed';
import { isNumbered } from '../version';
import { versionOfFile } from './versions';

/** YAML or TOML. It is matched and not parsed, so that a slip on another line cannot publish a draft. */
const FRONT_MATTER = /^\s*(?:---|\+\+\+) *\n([^]*?)\n(?:---|\.\.\.|\+\+\+) *(?:\n|$)/;
const DRAFT_FIELD =
  /^["']?(?:(?:draft|private)["']? *[:=] *["']?(?:true|yes|on)|publish(?:ed)?["']? *[:=] *["']?(?:false|no|off)|status["']? *[:=] *["']?draft)\b/im;

/** How Pelican marks a page of reStructuredText. */
const DRAFT_STATUS = /^:status: *draft *$/im;

export const isDraft = (text: string): boolean =>
  DRAFT_STATUS.test(text.slice(0, 1000)) || DRAFT_FIELD.test(FRONT_MATTER.exec(text)?.[1] ?? '');

const isOpenTask = ({ text }: Note): boolean => /^(?:\[ \]|☐|TODO\b)/.test(text);

/** A bare "#99", or a link to an issue, is as likely to be work that is still to do. */
const isCredited = ({ prs, prUrls, authors }: Note): boolean =>
  prs.some((pr) => authors.length > 0 || (/\D/.test(pr) && pr in prUrls));

/** Whether a file's name, or else its notes, show that it tells what has shipped. */
export function isMeantAsNotes(file: string, releases: ParsedRelease[], { origin }: ParseOptions): boolean {
  if (origin === 'given' || isNamedAsChangelog(file) || versionOfFile(file)) return true;
  const notes = releases.flatMap((release) => release.notes);
  if (notes.some(isOpenTask)) return false;
  if (notes.some(isCredited)) return true;
  const numbered = releases.filter(({ version }) => isNumbered(version));
  // "notes" alone is what anyone calls a scratch pad.
  const isFiledAsNotes = [folderName(file), ...baseName(file).split(/[-_. ]/)].some(
    (word) => isNotesFolder(word) && !/^notes$/i.test(word),
  );
  if (isFiledAsNotes || numbered.some(({ date }) => date)) return true;
  return origin !== 'beside-changelog' && numbered.length > 0;
}
