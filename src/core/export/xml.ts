import { toXml } from 'xast-util-to-xml';
import type { x } from 'xastscript';

/** A whole XML document. Characters that XML cannot hold, even escaped, are left out. */
export function xmlDocument(root: ReturnType<typeof x>): string {
  // The serialiser drops control characters, but passes these, which no parser accepts.
  const markup = toXml(root, { closeEmptyElements: true })
    .replace(/[\uFFFE\uFFFF]/g, '')
    .replaceAll(']]>', ']]&gt;');
  return `<?xml version="1.0" encoding="utf-8"?>\n${markup}\n`;
}
