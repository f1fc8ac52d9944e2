import { CVE_ID, cvesIn } from '../../cve';
import type { Note } from '../../model';
import type { Context } from '../context';
import { bareNote } from '../notes/note';
import type { Block } from '../outline/blocks';
import { headingSource, headingTitle, plainWords } from '../outline/headings';
import { BULLET, firstNumber } from '../outline/lines';
import { blocksSource } from './prose';

const ID = `\\[?${CVE_ID}\\]?`;
const HEADING = new RegExp(`^(${ID}(?:[ ,&/]{1,3}(?:and )?${ID})*)[ :–—-]*(.*)`, 'i');
const RATING =
  /\b(?:CVSS(?: Rating| Score)?|Severity):? (?:(none|low|medium|moderate|high|critical)\b)? ?(?:\(?(\d\d?(?:\.\d)?)(?![\d./]))?/i;
const RATING_IN_WORDS = /\brated (low|medium|moderate|high|critical)\b/i;

export const isAdvisoryHeading = (title: string): boolean => HEADING.test(title);

/** The bullets that follow a heading or a bold line such as "Fixed Versions". */
function listAfter(label: RegExp, blocks: Block[]): string[] {
  const versions: string[] = [];
  let isInList = false;
  for (const block of blocks) {
    if (block.type !== 'item')
      isInList = label.test(plainWords(block.lines.at(block.type === 'heading' ? 0 : -1)?.text ?? ''));
    else if (isInList)
      for (const { text } of block.lines) versions.push(plainWords(text.replace(BULLET, '')));
  }
  return versions.filter(Boolean);
}

/** Reads a "CVE-…: title" heading and the blocks under it as one note. */
export function readAdvisory(heading: Block, body: Block[], { render, report }: Context): Note {
  const line = firstNumber(heading.lines);
  const [, ids = '', title = ''] = HEADING.exec(headingTitle(heading)) ?? [];
  const cves = cvesIn(ids);
  const rendered = render(`# ${headingSource(heading)}\n\n${blocksSource(body)}`, line);
  const [, rating, score] = RATING.exec(rendered.text) ?? [];
  const severity = rating ?? RATING_IN_WORDS.exec(rendered.text)?.[1];
  return {
    ...bareNote(rendered, report.at(line)),
    kinds: ['security'],
    cves,
    advisory: {
      cve: cves[0] ?? '',
      title,
      severity: severity ? severity.charAt(0).toUpperCase() + severity.slice(1).toLowerCase() : null,
      score: score ? Number(score) : null,
      affected: listAfter(/^(?:#+ )?affected versions?:?$/i, body),
      fixed: listAfter(/^(?:#+ )?(?:fixed|patched) versions?:?$/i, body),
    },
  };
}
