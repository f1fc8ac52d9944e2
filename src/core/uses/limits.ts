import { UserError } from '../diagnostics';
import { withCommas } from '../words';

export const MAX_FILES = 20_000;
export const MAX_MEGABYTES = 64;

/** Lists and mappings within one another. A CRD's schema has about 40. */
export const MAX_DEPTH = 200;

/** Called as files are found, before any is read. */
export function refuseTooMuch(files: number, bytes: number): void {
  const limit = files > MAX_FILES ? `${withCommas(MAX_FILES)} files` : `${MAX_MEGABYTES} MB`;
  if (files > MAX_FILES || bytes > MAX_MEGABYTES * 1_000_000)
    throw new UserError(`That is more than ${limit}, the most that is checked at once. Give fewer files.`);
}

/** Folders of other people's code and of version control. */
export const isPassedFolder = (name: string): boolean =>
  /^(?:\.git|\.hg|\.svn|\.terraform|node_modules)$/.test(name);

/** In a folder, these are passed over: documents only talk about names, and pictures hold none. */
export const isPassedFile = (name: string): boolean =>
  /\.(?:md|markdown|rst|adoc|pdf|png|jpe?g|gif|ico|svg|webp|woff2?|lock)$|^(?:LICEN[CS]E|README|NOTES\.txt|\.DS_Store)/i.test(
    name,
  );
