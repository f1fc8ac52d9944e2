import { unique } from '../../collections';
import type { Stage } from '../../records/model';
import { GATE, type Mention } from './mentions';

export type { Stage };

export const STAGES: Record<Stage, string> = {
  alpha: 'Alpha',
  beta: 'Beta',
  ga: 'GA',
  deprecated: 'Deprecated',
  removed: 'Removed',
};

/** A stage that a note gives a gate. "Fixed the alpha A gate" gives one, and does not announce it. */
export interface StageClaim {
  stage: Stage;
  announced: boolean;
}

const pattern = (source: string): RegExp => new RegExp(source, 'i');

const LEVEL = String.raw`(alpha|beta|GA|stable|general(?:ly)? availab(?:le|ility))(?![\w/-]|\.\w)`;
const MOVE = String.raw`(?:promot|graduat|mov|bump|upgrad|updat|switch|advanc|transition|demot|downgrad|revert|mark)(?:e|es|s|ed|ing)?`;
const TO = String.raw`(?:from \w+ )?(?:back )?(?:to|as|into) (?:the |an? )?`;
const IS = String.raw`(?:(?:is|are|was|were|has|have|been|being|now|also|officially|currently|completely) ){1,4}`;
/** A remark between a gate and its verb: ", which adds a field," or " (beta since v1.20)". */
const ASIDE = String.raw`(?: \([^()]*\)|, (?:which|that|GA|used|deprecated)\b[^,]*,| (?:in|for|of|from|on) (?:the )?(?:kube[a-z-]+|apiserver|client-go))?`;
/** An earlier verb with the same subject: " that graduated to GA and ". */
const FIRST_VERB = String.raw`(?:,? (?:that|which) (?:(?!\bwill\b)[^,;])*?,?| ${IS}(?:(?!\bwill\b)[^,;])*?,? and)?`;

const MOVED_BEFORE = pattern(String.raw`\b(?:${MOVE}|set) (?:(?:\S+ )?support for )?$`);
const MOVED_AFTER = pattern(String.raw`^${ASIDE}(?: feature| support)? ${TO}(?:${LEVEL}|(deprecated))`);
const REMOVED_BEFORE = pattern(String.raw`\b(?:remov|delet|dropp?)(?:e|es|s|ed|ing)?:? $`);
/** "These gates have now been removed and must not be set: " */
const REMOVED_LIST = /\bgates\b[^:]*\bhave (?:now )?been removed\b[^:]*: $/i;
const DEPRECATED_BEFORE = pattern(String.raw`\bdeprecat(?:e|es|ed|ing):? $`);
const REMOVED_AFTER = pattern(
  String.raw`^${ASIDE}(?:${FIRST_VERB} ${IS}| )(?:removed|dropped|deleted)\b|^(?:(?!\bwill\b).)*can no longer be specified`,
);
const DEPRECATED_AFTER = pattern(
  String.raw`^${ASIDE}${FIRST_VERB} ${IS}(?:marked (?:as )?)?deprecated\b|^[^,;]{0,30} and deprecated it\b`,
);
const LEVEL_AFTER = [
  String.raw`^${ASIDE}(?: ${IS}| )${MOVE} ${TO}${LEVEL}`,
  String.raw`^${ASIDE} (?:${IS})?(?:goes|went|gone|reache[ds]|enter(?:s|ed)|becomes?|became) (?:to )?${LEVEL}`,
  String.raw`^[^,;]{0,30} and ${MOVE} it ${TO}${LEVEL}`,
].map(pattern);
const STANDS_AFTER = [
  String.raw`^${ASIDE}(?:,? (?:that|which))? ${IS}(?:enabled by default and (?:is )?)?(?:in |at |an? |considered )?${LEVEL}`,
  String.raw`^ \((?:now |currently |in )?${LEVEL}`,
].map(pattern);
const ADDED_BEFORE = /\b(?:add|introduc|enabl)(?:e|es|s|ed)? $/i;
const ADDED_AFTER = pattern(String.raw`^(?: by default)? (?:in|as|at) ${LEVEL}`);
const EARLY_LEVEL = /\b(alpha|beta)\b/i;

/** What makes the rest of a clause a plan, a condition or a denial. */
const UNREAL =
  /\b(?:will|would|should|may|must|can|once|until|unless|if|when|before|after|not|plan\w*|going|revert\w*|to)\b[^,:]*$/i;
/** "GA since v1.22" and "removed in 1.30" tell of that line, whichever release the note is in. */
const DATED = /^[^,;(]{0,12}?\b(?:in|since|as of|from) (?:\w+ )?v?(\d+\.\d+)/i;

function stageNamed(word: string): Stage {
  const lower = word.toLowerCase();
  return lower === 'alpha' || lower === 'beta' || lower === 'deprecated' ? lower : 'ga';
}

/** The stage that a sentence gives the gates that it mentions, as of a line. */
export function stageOf(
  { before, qualifiers, after, noun }: Mention,
  line: string | null,
): StageClaim | null {
  const announces = (stage: Stage): StageClaim => ({ stage, announced: true });
  const isAboutLine = (rest: string): boolean => (DATED.exec(rest)?.[1] ?? line) === line;
  const says = (expression: RegExp): RegExpExecArray | null => {
    const match = expression.exec(after);
    return match && isAboutLine(after.slice(match[0].length)) ? match : null;
  };
  const isReal = !UNREAL.test(before.replace(MOVED_BEFORE, ''));
  // In "the field of A is deprecated", the verb is not about the gate.
  const isSubject = !/\b(?:of|for|in|on|with|by|from|behind|under|via|using) $/i.test(before);

  // "Deprecated the A gate" begins with what could also be an adjective.
  const deprecates = DEPRECATED_BEFORE.test(before) || /^deprecated the /i.test(qualifiers);
  if (noun === 'gate' && REMOVED_LIST.test(before)) return announces('removed');
  if (isReal && noun === 'gate') {
    if (REMOVED_BEFORE.test(before) || (isSubject && says(REMOVED_AFTER))) return announces('removed');
    if (deprecates || (isSubject && says(DEPRECATED_AFTER))) return announces('deprecated');
  }
  // A sentence that tells of a removal recalls any other stage from the past.
  if (isReal && !/\b(?:ha(?:s|ve) been|was|were) removed\b/.test(after)) {
    const moves = MOVED_BEFORE.test(before) || /^graduated /i.test(qualifiers);
    const levels = [
      moves && says(MOVED_AFTER),
      ADDED_BEFORE.test(before) && says(ADDED_AFTER),
      ...LEVEL_AFTER.map((each) => isSubject && says(each)),
    ];
    const word = levels.find(Boolean);
    if (word) return announces(stageNamed(word[1] ?? word[2] ?? ''));
    const standing = isSubject && STANDS_AFTER.map(says).find(Boolean);
    if (standing) {
      const stage = stageNamed(standing[1] ?? '');
      // "A is beta" may be old news. "A is now beta" is not, nor is a note that opens with it.
      return {
        stage,
        announced:
          stage === 'ga' || /\bnow\b/i.test(standing[0]) || DATED.test(after.slice(standing[0].length)),
      };
    }
  }
  // "The alpha A gate" says where it stands, unless the sentence goes on to end that.
  const adjective = noun && (EARLY_LEVEL.exec(qualifiers) ?? says(/^ \((alpha|beta)\b/i));
  const ends = /remov|deprecat|promot|graduat|renam|replac/i.test(before + qualifiers + after);
  return adjective?.[1] && !ends ? { stage: stageNamed(adjective[1]), announced: false } : null;
}

const ANY_LEVEL = new RegExp(String.raw`(?<![\w/.-])${LEVEL}`, 'gi');
const ANNOUNCES = pattern(
  String.raw`^(?:[\w-]+: )?(?:${MOVE} .* ${TO}|.* ${MOVE} ${TO}|.* (?:is|are) (?:now )?(?:in |an? )?)${LEVEL}`,
);
const INTRODUCES = /\b(?:add|introduc|implement|new|this is)\w*\b.*\balpha(?![\w/-]|\.\w)(?! metric)/i;
const GUARDS = /\b(?:behind|under|(?:guard|gat|controll|enabl)ed (?:by|with|via|using)|enabl(?:e|ing)) $/i;
const SETTLES = pattern(
  String.raw`^ (?:${IS}|remains |will be )(?:\w+ )?(?:enabled|disabled|locked|on|off|removed|deprecated)\b|^ no longer has any effect|^ (?:for the \w+ is now )?(?:unconditionally )?enabled\b`,
);

/** "Promoted resizing to beta. The A gate is now enabled by default" states the stage of its only gate. */
export function stageOfOnlyGate(sentences: string[], mentions: Mention[], line: string | null): Stage | null {
  const text = sentences.join(' ');
  const [stage, ...others] = unique([...text.matchAll(ANY_LEVEL)].map(([word]) => stageNamed(word)));
  if (!stage || others.length > 0 || /\brevert/i.test(text)) return null;
  const gates = mentions.filter(({ noun }) => noun === 'gate');
  if (stage === 'alpha') {
    const isGuard = gates.some(({ before }) => GUARDS.test(before));
    return isGuard && sentences.some((sentence) => INTRODUCES.test(sentence.slice(0, 300))) ? stage : null;
  }
  const opening = sentences[0]?.slice(0, 300) ?? '';
  const announced = ANNOUNCES.exec(opening)?.[0];
  if (!announced || /\b(?:will|which|that|when|once|metrics?)\b/i.test(announced)) return null;
  const isAboutLine = (DATED.exec(opening.slice(announced.length))?.[1] ?? line) === line;
  return isAboutLine && gates.some(({ after }) => SETTLES.test(after)) ? stage : null;
}

/** Whether a note opens by reverting something, and names that stage. */
export const revertsStage = (text: string, stage: Stage): boolean =>
  /^\W*(?:[\w-]+: )?revert/i.test(text) &&
  [...text.matchAll(ANY_LEVEL)].some(([word]) => stageNamed(word) === stage);

const IT_ENDS = pattern(String.raw`\b(?:the|its|this) (?:\w+ )?${GATE} ${IS}(removed|deprecated)\b`);

/** "A is GA. The feature gate is removed" ends a note's only gate without naming it again. */
export const endingOfOnlyGate = (text: string): Stage | undefined =>
  IT_ENDS.exec(text)?.[1]?.toLowerCase() as Stage | undefined;
