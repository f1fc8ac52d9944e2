import type { Entry } from '../../model';
import type { NameType } from './effect';
import { readSentence, type Mention, type Sentence, type Word } from './mentions';
import { listedNoun, nounOf, typeOf, type Hints, type Noun } from './nouns';
import { programsCalled, programsIn } from './programs';
import { blocksOf } from './sentences';
import { isOffered, KEEPS_ONLY, offersList, verdictOn, verdictOnList, type Verdict } from './verdicts';

export type ReadableNote = Pick<Entry, 'html' | 'text' | 'topic' | 'kinds' | 'gates'>;

export interface TypedWord {
  word: Word;
  type: NameType;
}

/** What a sentence says of the names that it lists together. */
export interface Claim {
  names: TypedWord[];
  verdict: Verdict;
  /** They are what to use instead. */
  isOffer: boolean;
  mention: Mention;
  sentence: Sentence;
  /** The programs that the block's prefix or the note's heading names. */
  programs: string[];
}

/** A heading, or words such as "These flags are gone:", which speak for the names after them. */
interface Lead {
  text?: string;
  verdict?: Verdict;
  noun?: Noun;
  /** The programs or commands that it names. */
  programs?: string[];
}

/** Whether the name goes, now or later. */
export const isEnding = ({ effect }: Verdict): boolean => effect !== 'changed' && effect !== 'mentioned';

/** Whether it bears on how long the name lasts. */
export const concernsLifetime = (verdict: Verdict): boolean =>
  isEnding(verdict) || verdict.takesBack !== undefined;

/** "The § flag for one command and § for another", after a verb that both are objects of. */
const NEXT_OBJECT =
  /§(?: (?!(?:to|is|are|was|has|will|with|by)\b|in favo)[\w§-]+){0,6}(?:,|,? and|,? as well as)(?: (?:the|its|their|deprecated|alpha|beta|related|associated|corresponding|flags?|fields?|metrics?|feature|gates?))* $/;
const HAS_OWN_VERB = /^ (?:is|are|was|were|has|have|will|now|can|should)\b/;
const OPENS_ITEM = /(?:^|: |§,? )(?:the |all resources under )?$/;
const LEAD = /^.*(?::(?= §|$))|^[^§]*(?:\bfollowing\b[^§]*|\bbeen (?:removed|deprecated) (?=§))/;
/** Under "these flags:", an item's first word is a name even if it is not set as code. */
const BARE_ITEM = /^[A-Za-z][\w-]+(?=$|:)/;
const PRONOUN =
  /^(?:it|(?:the|this|these|its) (?:associated |corresponding )?(?:feature[ -])?(flag|gate|field|metric)s?)(?= )/;

/** Beside a version, a capitalised word is a kind: "batch/v1 CronJob", "the batch/v1 version of CronJob". */
function isKind(word: Word, noun: Noun | undefined, { words, before, after }: Mention): boolean {
  if (word.shape === 'word') return word.isQuoted && /^ resources (?:under|in) §/.test(after);
  if (word.shape !== 'pascal' || (noun && noun !== 'api')) return false;
  return (
    words.some(({ shape }) => shape === 'version') ||
    /§ (?:api )?(?:versions?|apis?|groups?) (?:of|for) $/.test(before) ||
    /^ (?:is|are) no longer (?:served|supported) in §/.test(after)
  );
}

function claimsIn(sentence: Sentence, lead: Lead, hints: Hints, programs: string[]): Claim[] {
  const claims: Claim[] = [];
  for (const mention of sentence.mentions) {
    const { before } = mention;
    const { noun, rest } = nounOf(mention);
    const previous = claims.at(-1)?.isOffer ? undefined : claims.at(-1);
    const isNewName = previous?.verdict.effect === 'renamed' && /§[^§,]* (?:to|with|by) [^§,]*$/.test(before);
    const isOffer = isNewName || isOffered({ before, rest });
    const isInLead = lead.text !== undefined && lead.text.startsWith(`${before}§`);
    const isItem = !isOffer && !isInLead && (OPENS_ITEM.test(before) || before === lead.text);

    let verdict: Verdict = isOffer ? { effect: 'mentioned' } : verdictOn({ before, rest });
    if (KEEPS_ONLY.test(mention.after)) verdict = { effect: 'removed' };
    if (!isOffer && !isEnding(verdict) && !HAS_OWN_VERB.test(rest)) {
      const isNextObject = (noun ?? mention.words[0]?.shape === 'flag') && NEXT_OBJECT.test(before);
      verdict = (isItem && lead.verdict) || (isNextObject && previous?.verdict) || verdict;
    }
    // "The CephFS volume plugin (kubernetes.io/cephfs) was removed" gives one thing two names.
    const isAlias =
      previous &&
      mention.words[0]?.shape === 'key' &&
      /§[\w -]{0,20} \( ?$/.test(before) &&
      /^ ?\)/.test(rest);
    if (isAlias) {
      const names = previous.names
        .slice(0, 1)
        .flatMap(({ type }) => mention.words.map((word) => ({ word, type })));
      claims.push({ ...previous, names, mention });
      continue;
    }
    const implied = isOffer ? claims.find((claim) => !claim.isOffer)?.names[0]?.type : isItem && lead.noun;
    const names = mention.words.flatMap((written) => {
      // "Deprecated" marks a word such as "glazeMixer" as a name no less than backticks do.
      const isMarked = written.shape === 'camel' && before.endsWith('deprecated ');
      const word = isMarked ? { ...written, isQuoted: true } : written;
      const type = isKind(word, noun, mention) ? 'api' : typeOf(word, noun ?? (implied || undefined), hints);
      return type ? { word, type } : [];
    });
    const ofLead = isItem && lead.programs?.length ? lead.programs : programs;
    claims.push({ names, verdict, isOffer, mention, sentence, programs: ofLead });
  }
  return claims;
}

/** "X went GA. The gate will be removed" speaks of X, if the note has named nothing else of that type. */
function followPronoun({ outline }: Sentence, earlier: Claim[]): void {
  const [pronoun, type] = PRONOUN.exec(outline) ?? [];
  const rest = outline.slice(pronoun?.length);
  if (!pronoun || rest.startsWith(' §')) return;
  const [meant, ...others] = earlier.filter(({ names }) => names.some((name) => !type || name.type === type));
  const verdict = verdictOn({ before: '', rest });
  if (meant && others.length === 0 && !meant.isOffer && !isEnding(meant.verdict) && isEnding(verdict))
    meant.verdict = verdict;
}

/** Even inside a list of what goes, these words start one of what comes. */
const opensOtherList = (opening: string): boolean =>
  /\b(?:add|new\b|introduc)/.test(opening) || offersList(opening);

const programsOfLead = ({ commands }: Sentence, opening: string, ofNote: string[]): string[] =>
  commands.length > 0 || ofNote.length > 0 ? commands : programsIn(opening);

function leadOfHeading({ topic, kinds }: ReadableNote): Lead {
  const ofKind: Verdict | undefined = kinds[0] === 'removal' ? { effect: 'removed' } : undefined;
  const heading = topic?.toLowerCase();
  return heading
    ? { verdict: verdictOnList(heading) ?? ofKind, noun: listedNoun(heading) }
    : { verdict: ofKind };
}

/** Everything that a note says of names, in its order. */
export function claimsOf(note: ReadableNote): Claim[] {
  const speaksOfMetrics = /metric|_(?:total|seconds)\b/i.test(note.text + note.topic);
  const hints = { gates: note.gates, speaksOfMetrics };
  const claims: Claim[] = [];
  let lead = leadOfHeading(note);
  let ofNote = programsCalled(note.topic ?? '');
  for (const [index, { sentences, prefix, isItem }] of blocksOf(note.html).entries()) {
    const [first = ''] = sentences;
    const own = programsCalled(prefix ?? /^[\w-]+(?=:?$)/.exec(first)?.[0] ?? '');
    if (own.length > 0 && !isItem) ofNote = own;
    if (!isItem && index > 0 && /^[A-Z][a-z]+ /.test(first)) lead = {};
    for (const text of sentences) {
      // What a revert quotes is what no longer holds.
      if (/^revert\w*:? ["']/i.test(text)) return [];
      const sentence = readSentence(isItem && lead.noun ? text.replace(BARE_ITEM, '`$&`') : text);
      const opening = LEAD.exec(sentence.outline)?.[0];
      const verdict = opening === undefined ? undefined : verdictOnList(opening);
      if (opening !== undefined && (verdict || !isItem || opensOtherList(opening)))
        lead = {
          text: opening,
          verdict,
          noun: listedNoun(opening),
          programs: programsOfLead(sentence, opening, ofNote),
        };
      followPronoun(sentence, claims);
      claims.push(...claimsIn(sentence, lead, hints, own.length > 0 ? own : ofNote));
    }
  }
  return claims;
}
