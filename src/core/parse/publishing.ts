// A folder holds more than changelogs. These rules decide which of its text files were meant as release notes.
import { baseName, folderName, isNamedAsChangelog, isNotesFolder } from '../file-names';
import type { Note } from '../model';
import type { ParsedRelease, ParseOptions } from '../parsed';
import { isNumbered } from '../version';
import { NOT_FOR_READERS } from './outline/private-text';
import { versionOfFile } from './versions';

/** YAML or TOML. It is matched and not parsed, so that a slip on another line cannot publish a draft. */
const FRONT_MATTER = /^\s*(?:---|\+\+\+) *\n([^]*?)\n(?:---|\.\.\.|\+\+\+) *(?:\n|$)/;
const DRAFT_FIELD =
  /^["']?(?:(?:draft|private|internal|confidential|hidden|unlisted)["']? *[:=] *["']?(?:true|yes|on)|(?:publish(?:ed)?|public)["']? *[:=] *["']?(?:false|no|off)|(?:status|state|visibility)["']? *[:=] *["']?(?:draft|private|internal|hidden|embargoed))\b/im;

/** How Pelican marks a page of reStructuredText. */
const DRAFT_STATUS = /^:status: *draft *$/im;

/** The title of a file that has no other heading of that level. */
function titleOf(text: string): string {
  const [title = '', other] = text.match(/^# .*/gm) ?? [];
  return other ? '' : title.trimEnd();
}

export const isDraft = (text: string): boolean =>
  NOT_FOR_READERS.test(titleOf(text)) ||
  DRAFT_STATUS.test(text.slice(0, 1000)) ||
  DRAFT_FIELD.test(FRONT_MATTER.exec(text)?.[1] ?? '');

const isOpenTask = ({ text }: Note): boolean => /^(?:\[ \]|☐|TODO\b)/.test(text);

/** A bare "#99", or a link to an issue, is as likely to be work that is still to do. */
const isCredited = ({ prs, prUrls, authors }: Note): boolean =>
  prs.some((pr) => authors.length > 0 || (/\D/.test(pr) && pr in prUrls));

/** Anyone types "(#99, @ada)" in their own notes. A release tool writes the link. */
const linksItsReference = ({ prUrls }: Note, text: string): boolean =>
  Object.values(prUrls).some((url) => text.includes(url));

/** Headings that are only dates are a diary's as often as a changelog's. */
const isDatedVersion = ({ version, date }: ParsedRelease): boolean =>
  date !== null && version !== `v${date.replaceAll('-', '.')}`;

/** Whether a file's name, or else its notes, show that it tells what has shipped. */
export function isMeantAsNotes(
  file: string,
  text: string,
  releases: ParsedRelease[],
  { origin }: ParseOptions,
): boolean {
  if (origin === 'given' || isNamedAsChangelog(file) || versionOfFile(file)) return true;
  const notes = releases.flatMap((release) => release.notes);
  if (notes.some(isOpenTask)) return false;
  const isBeside = origin === 'beside-changelog';
  if (notes.some((note) => isCredited(note) && (!isBeside || linksItsReference(note, text)))) return true;
  const numbered = releases.filter(({ version }) => isNumbered(version));
  // "notes" alone is what anyone calls a scratch pad.
  const isFiledAsNotes = [folderName(file), ...baseName(file).split(/[-_. ]/)].some(
    (word) => isNotesFolder(word) && !/^notes$/i.test(word),
  );
  if (isFiledAsNotes || numbered.some(isDatedVersion)) return true;
  return !isBeside && numbered.length > 0;
}
