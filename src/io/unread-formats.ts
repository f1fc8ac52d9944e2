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
const VAGUE_FOLDER = /^(?:releases|history|news)$/i;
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
  if (isNotesFolder(folder) && !VAGUE_FOLDER.test(folder) && unread.length > readable.length)
    return [warning(prefix + unread[0], `this folder has ${counted(unread.length, 'file')}`)];
  // "changelog.yaml" beside "CHANGELOG.md" is the settings or the source of that file.
  if (readable.some(isNamedAsChangelog)) return [];
  return unread
    .filter(
      (name) => isNamedAsChangelog(name) && !/^(?:releases|history|news).*\.(?:ya?ml|xml|toml)$/i.test(name),
    )
    .map((name) => warning(prefix + name, 'this file is'));
}
