// What close matches know of English. A word of another language passes through unchanged.
import { stem } from 'porter2';

export const stemOf = (word: string): string => (/^[a-z]+$/.test(word) ? stem(word) : word);

/** The letters that a word starts with in all its forms: "leak" for "leaking", "polic" for "policy". */
export function sharedStartOf(word: string): string {
  let start = stemOf(word);
  while (!word.startsWith(start)) start = start.slice(0, -1);
  return start;
}

const LITTLE_WORDS = new Set(
  `a an the this that these those some any each every all both either such other another own same
  i me my mine we us our you your he she it its they them their one ones someone something anything anyone
  am is are was were be been being do does did done doing have has had having get gets got getting
  can cannot could will would shall should may might must
  what which who whom whose when whenever where why how whether there here
  and or but nor so if then than because although though while whereas as yet also too very just even still only
  of in on at to for from by with about into onto through via per over after before during since until once upon
  around despite instead between within across against along among under behind beyond without except unless
  always often usually already almost quite rather enough much many more most less least few lot lots
  actually apparently basically briefly constantly eventually finally occasionally randomly simply somewhere
  not no out up off again ever now really suddenly sometimes somehow anymore please keep keeps kept seem seems
  make makes made go goes went become becomes happen happens say says`.split(/\s+/),
);

/** Whether a word says nothing of what a question is about. */
export const isLittleWord = (word: string): boolean =>
  word.endsWith("n't") || LITTLE_WORDS.has(word.replace(/'(?:s|m|re|ve|ll|d)$/, ''));

/** Ways to say one thing of any software: those who report a fault and those who fix it seldom choose the same. */
const RELATED = [
  'crash panic segfault',
  'hang stuck deadlock freeze stall',
  'forever indefinitely never',
  'slow latency performance',
  'wrong incorrect',
  'ignore respect honor',
  'reject refuse deny forbidden',
  'fail error',
  'remove delete',
  'edit modify change',
  'finish complete',
  'missing lost disappear',
  'duplicate twice',
  'spam flood noisy',
  'restart reboot',
  'broken break regression',
  'stop terminate shutdown kill',
  'show display print',
  'high large huge excessive',
  'stale leftover orphaned outdated',
  'expand resize grow',
  'empty nil null blank',
  'timeout deadline',
].map((group) => group.split(' '));

/** Other words for the same thing. */
export function relativesOf(word: string): string[] {
  const isOwn = (other: string): boolean => stemOf(other) === stemOf(word);
  return RELATED.filter((group) => group.some(isOwn)).flatMap((group) =>
    group.filter((other) => !isOwn(other)),
  );
}
