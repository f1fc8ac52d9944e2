import type { DependencyChange } from '../../model';
import { webAddress } from '../markdown/links';

const MODULE_LINE =
  /^ *[-*+] +(?:`|\*\*)?([\w@][^\s:`*]{0,300})(?:`?:|\*\*:?) +(?:\[([^[\]]{1,300})\]\(([^\s()]{1,1000})\)|([^[\]]{1,300}))$/;
const VERSIONS = /^(v?\d[\w.+-]*|[\da-f]{7,40})(?: ?(?:→|->|=>) ?(v?\d[\w.+-]*|[\da-f]{7,40}))?$/;

export const saysNothingChanged = (text: string): boolean =>
  /^[_*]?nothing has changed\.?[_*]?$/i.test(text.trim());

/** Reads "- module: v1 → v2", or "- module: v1" under the heading "Added" or "Removed". */
export function readDependency(text: string, heading: string): DependencyChange | null {
  const [, module, linked, target, plain] = MODULE_LINE.exec(text) ?? [];
  const [, first, second] = VERSIONS.exec((linked ?? plain ?? '').replaceAll('`', '')) ?? [];
  if (!module || !first) return null;
  const url = target ? webAddress(target) : null;
  if (second) return { module, from: first, to: second, url };
  if (/^added/i.test(heading)) return { module, from: null, to: first, url };
  return /^removed/i.test(heading) ? { module, from: first, to: null, url } : null;
}
