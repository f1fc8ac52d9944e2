import { html, type Content } from './html';

function toneOf(severity: string): string {
  if (/critical|high|important/i.test(severity)) return 'danger';
  return /medium|moderate/i.test(severity) ? 'warn' : '';
}

/** A CVE's rating, or nothing where none is given. */
export const severityFlag = (severity: string | null): Content =>
  severity && html`<span class="flag ${toneOf(severity)}">${severity}</span>`;
