import type { Diagnostic } from '../core/diagnostics';
import {
  isNamedAsChangelog,
  isNamedAsManual,
  isNotesFolder,
  isOtherNotesFormat,
  isReadableName,
  isYamlName,
} from '../core/file-names';
import { counted } from '../core/words';

/** These hold a site's or a deployment's data as often as they hold notes. */
const VAGUE_NAME = /^(?:releases|history|news)\b/i;
const DATA = /\.(?:ya?ml|xml|toml)$/i;
const SETTINGS = /^(?:config|settings)\b/i;

/** Warns of the notes in one folder that are in a format which is not read. `prefix` is how its files' names start. */
export function unreadFormatWarnings(prefix: string, folder: string, names: string[]): Diagnostic[] {
  const warning = (file: string, cause: string): Diagnostic => ({
    level: 'warning',
    file,
    line: 1,
    message: `${cause} in a format that is not read. Convert the notes to Markdown, or give the other changelogs as PATHs.`,
  });
  const candidates = names.filter((name) => !isNamedAsManual(name) && !SETTINGS.test(name));
  const unread = candidates.filter(isOtherNotesFormat);
  const readable = candidates.filter((name) => isReadableName(name) && !isYamlName(name));
  if (isNotesFolder(folder) && !VAGUE_NAME.test(folder) && unread.length > readable.length)
    return [warning(prefix + unread[0], `this folder has ${counted(unread.length, 'file')}`)];
  // "changelog.yaml" beside "CHANGELOG.md" is the settings or the source of that file.
  const hasChangelog = readable.some(isNamedAsChangelog);
  const mayBeData = (name: string): boolean => DATA.test(name) && (hasChangelog || VAGUE_NAME.test(name));
  return unread
    .filter((name) => isNamedAsChangelog(name) && !mayBeData(name))
    .map((name) => warning(prefix + name, 'this file is'));
}
