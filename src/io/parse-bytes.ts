import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parseFile } from '../core/parse/parse-file';
import type { ParsedFile, ParseOptions } from '../core/parsed';

export interface ParseJob {
  name: string;
  bytes: Uint8Array;
  options: ParseOptions;
}

/** UTF-8, or the UTF-16 that a byte order mark names. */
export const parseBytes = ({ name, bytes, options }: ParseJob): ParsedFile =>
  parseFile(name, legacyHookDecode(bytes, 'utf-8'), options);
