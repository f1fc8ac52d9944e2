import { CVE_ID, cvesIn } from '../../cve';
import type { Note } from '../../model';

const ID = new RegExp(CVE_ID, 'gi');
/** Stands for any id, so that the rules below can pass over a list of them. */
const MARK = '§';
const IDS = `(?:${MARK}[\\s,&/]{0,3}(?:and )?)*`;
const FIX = '(?:fix(?:e[sd]|ing)?|resolv(?:e[sd]?|ing)|address(?:e[sd]|ing)?|patch(?:e[sd])?|remediate[sd]?)';
const FILLER = '(?:for|of|an?|the|security|critical|vulnerabilit(?:y|ies)|issues?|flaws?|cves?)';

/** "Fixes CVE-…", "with a fix for CVE-…", "CVE fixes: CVE-…". */
const VERB_BEFORE = new RegExp(`\\b${FIX}:?(?: ${FILLER}:?){0,4} [([]?${IDS}$`);
/** "CVE-…, a flaw in the server, is resolved". */
const VERB_AFTER =
  /^[^.§]{0,120}? (?:is|are|was|were|has been|have been) (?:now )?(?:fixed|resolved|patched)\b/;
/** "CVE-… (Medium): what it is" or "CVE-… - what it is", at the start of a note, is how a security fix is titled. */
const TITLE = {
  before: new RegExp(`^${IDS}$`),
  after: new RegExp(`^[\\s,]*(?:and )?${IDS}(?:\\([^)]{0,20}\\) ?)?(?::|[–—-] )`),
};
/** "Fix stored XSS in the UI (CVE-…)", or with the id as a last sentence. */
const TAG = {
  before: new RegExp(`(?:[([]|\\. )${IDS}$`),
  after: new RegExp(`^[\\s,]*${IDS}(?:[)\\]]|\\.?$)`),
};
/** "CVE-…: bump to fix the runtime", wherever it stands in a note. */
const LABELS_FIX = new RegExp(`^[\\s,]*${IDS}: (?:\\w+ ){0,2}${FIX}\\b`);
/** "Fix a bypass", "Check the token to fix a bypass". */
const ABOUT_FIX = new RegExp(
  `(?:^(?:\\[\\w+\\] |[\\w/-]+: )?|(?<!\\b(?:prepare|needs?|plans?|yet|how)) to )${FIX}\\b`,
);

/** Just before the verb, these deny the fix, or speak of one that was made earlier. */
const DENIAL =
  /(?:\bnot|n['’]t|\bnever|\bno|\bwill|\bincomplete|\bpartial(?:ly)?|\bprepare to|\b(?:by|from|in|after|of|to|for) (?:the|a)(?: \w+)?)(?: yet| fully| completely)? $/;
/** Anywhere in a note, these make a bare title or tag too weak. */
const DOUBT =
  /\b(?:mitigat|work-?around|regression|ignor|false positive|unaffected|unfixed|no (?:known )?(?:fix|patch)|not (?:yet )?(?:affect|vulnerable|fixed|appl))/;
const REVERT = /^(?:[\w/-]+: )?revert/;
/** No rule needs to look further, and a long note cannot stall them. */
const REACH = 240;

/** Whether a note says that it fixes the CVE. Mitigations, tests and "not affected" only mention it. */
export function claimsFix({ text, kinds }: Pick<Note, 'text' | 'kinds'>, cve: string): boolean {
  const plain = text.toLowerCase().replace(/\s+/g, ' ').trim();
  if (REVERT.test(plain)) return false;
  const doubtful = DOUBT.test(plain);
  const aboutFix = ABOUT_FIX.test(plain) || kinds.includes('security');
  return [...plain.matchAll(ID)].some(({ 0: id, index }) => {
    if (cvesIn(id)[0] !== cve) return false;
    const before = plain.slice(Math.max(0, index - REACH), index).replace(ID, MARK);
    const after = plain.slice(index + id.length, index + id.length + REACH).replace(ID, MARK);
    const verb = VERB_BEFORE.exec(before);
    if (verb) return !DENIAL.test(before.slice(0, verb.index));
    const shaped = (shape: typeof TAG): boolean => shape.before.test(before) && shape.after.test(after);
    const saidAfter = VERB_AFTER.test(after) || LABELS_FIX.test(after);
    return !doubtful && (saidAfter || shaped(TITLE) || (aboutFix && shaped(TAG)));
  });
}
