import { CHANGELOG_WORD } from '../file-names';
import { REVISION_LETTERS, withRevision } from '../version';

const STAGE = '(?:alpha|beta|rc|pre|preview|dev|canary|next|milestone|cr|[abcm](?=\\d))';
const PRERELEASE = [
  // A date may follow a version after a bare hyphen.
  '-(?!\\d{4}-\\d\\d-\\d\\d)[\\da-z]{1,40}(?:[.-](?!\\d{4}-\\d\\d-\\d\\d)[\\da-z]{1,40}){0,5}',
  `(?:\\.| (?![a-z]+ [a-z]))?${STAGE}(?:[. ]?\\d{1,8}(?![\\d/-]))?(?:\\.\\d{1,8})?`,
  '\\.post\\d{1,4}',
  // "3.3a" and "1.1.1w", but not "2.5x faster" or "1.5k stars".
  `(?<=\\.\\d{1,14})[a-c]|(?<=\\.\\d{1,14}\\.\\d{1,14})(?!x)${REVISION_LETTERS}`,
].join('|');

/** The source of a case-insensitive pattern for a version as people write it, without its "v". */
export const VERSION = `\\d{1,9}(?:\\.\\d{1,14}){0,3}(?:\\.(?:final|release)|${PRERELEASE})?(?:\\+[\\da-z.-]{1,40})?(?![\\da-z]|\\.[\\dx*])`;

const WHOLE_VERSION = new RegExp(`^v?\\.?(${VERSION})$`, 'i');
const MOST_CHARACTERS = 64;

/** "1.2rc1" and "V1.2.0-rc1+5" are both "v1.2.0-rc1". Null for anything but a version. */
export function toVersion(text: string): string | null {
  const written = WHOLE_VERSION.exec(text.trim())?.[1]?.replace(/\+.*|\.(final|release)$/i, '');
  if (!written || written.length > MOST_CHARACTERS) return null;
  const [, numbers = '', suffix = ''] = /^(\d+(?:\.\d+)*)[-. ]?(.*)/.exec(written) ?? [];
  if (!suffix) return `v${numbers}`;
  const parts = numbers.split('.');
  while (parts.length < 3) parts.push('0');
  // Python's post-releases follow their release.
  if (/^post\d+$/i.test(suffix) && parts.length === 3)
    return withRevision(`v${parts.join('.')}`, suffix.slice(4));
  return `v${parts.join('.')}-${suffix.replaceAll(' ', '.')}`;
}

const NOTES_WORDS = new RegExp(`${CHANGELOG_WORD}|release|notes?|draft|version`, 'gi');
const VERSION_IN_NAME = new RegExp(`(?<![\\da-z.])v?(?=\\d+\\.\\d)${VERSION}`, 'i');

export interface NamedVersion {
  version: string;
  /** The name gave only a line, as "CHANGELOG-1.3.md" does, and the version is that line's first. */
  fromLine: boolean;
}

/** The version that a file, or else its folder, is named after. */
export function versionOfFile(file: string): NamedVersion | null {
  const [name = '', folder = ''] = file.split('/').reverse();
  const stem = name
    .replace(/\.[a-z]+$/i, '')
    .replace(NOTES_WORDS, ' ')
    .replace(/_|-(?= )/g, ' ');
  const written = VERSION_IN_NAME.exec(stem)?.[0] ?? (/^v?\d+\.\d/i.test(folder) ? folder : '');
  const version = toVersion(written);
  if (!version) return null;
  if (!/^v\d+\.\d+$/.test(version)) return { version, fromLine: false };
  // "upgrading-to-2.0.md" is about a release, and not its notes.
  return /[a-z]/i.test(stem.replace(written, '')) ? null : { version: `${version}.0`, fromLine: true };
}
