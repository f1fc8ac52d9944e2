// The grammar: what a sentence says has happened to a name, as the object of a verb or as its subject.
import type { Effect, NameEffect } from './effect';

export type Verdict = Pick<NameEffect, 'effect' | 'dueIn' | 'ofDefault' | 'takesBack'>;

/** A mention, with its noun cut from the text after it. */
export interface Clause {
  before: string;
  rest: string;
}

const pattern = (source: string): RegExp => new RegExp(source);

const PREPOSITION =
  'of|for|in|on|at|to|with|without|by|from|behind|under|via|using|into|about|than|like|as|over|through|between|around|within';
const LINK = 'when|whenever|if|unless|where|while|because|since|so|that|which|but|after|before|once|until';
const AUXILIARY = 'is|are|was|were|has|have|had|will|would|should|may|might|must|can|could|do|does';
const VERB = String.raw`(?:add|us|introduc|enabl|disabl|keep|replac|renam|remov|mak|chang|updat|fix|allow|mov|promot|graduat|pass|specif[yi])(?:e|es|s|ed|ing)?|set|sets|setting`;
/** Words that describe a name: "the long deprecated kubelet flag". */
const ADJECTIVES = String.raw`(?:(?!(?:${PREPOSITION}|${LINK}|${AUXILIARY}|${VERB}|and|or|not|no)(?![\w-]))[\w'().-]+,? |\(§\) |(?<=ed,? )and |(?<=gates? )(?:for|about) ){0,8}`;
/** What goes when the name itself does. */
const WHOLE = String.raw`(?:(?:(?:the|all|alpha|beta|deprecated|legacy) )*(?:support for (?:[\w-]+ ){1,3}(?:via|using)|support (?:for|of)|resources (?:under|within|in)) )?`;

const OBJECT = pattern(
  String.raw`(?<![\w-])(?:(remov(?:e|es|ed|ing)|(?<=^|implies |includes )removal of|delet(?:e|es|ed)|drop(?:s|ped)?|retire[sd]?|no longer (?:supports?|serves?|accepts?|exposes?)|stop(?:s|ped)? (?:serving|exposing))|(deprecat(?:e|es|ing|ion of)|(?<=^|[:,] |\b(?:and|also|have|has|we|now) )deprecated)|(renam(?:e|es|ed|ing)(?: from)?)|(replace[sd]?)):? ${WHOLE}${ADJECTIVES}$`,
);
const SUBJECT = pattern(
  String.raw`(?:^|[:,(] ?|\b(?:and|but|that|so|as|because|since|also) |- )(?:use of )?${WHOLE}${ADJECTIVES}$`,
);

/** Before a verb, these make it a plan, a condition, a denial or an instruction to the reader. */
const UNREAL =
  /\b(?:will|would|should|may|might|must|can|could|please|not|never|if|when|before|after|without|instead of|avoid|fix\w*|you|users?)\b[^:]*$|n't [^:]*$|\b(?:to|by|for|on|of|no longer) (?:(?!ga |beta |stable )\w+ (?:and|or) )?$/;
const CONDITION = /\b(?:if|when|unless|once|until|where|fix(?:e[sd])?)\b/;
/** After an object, any other word means that the name only described it: "the --x warning". */
const OBJECT_ENDS = pattern(
  String.raw`^(?:$|\s*[^\w\s'§]| (?:${PREPOSITION}|${LINK}|and|or|cli|entirely|completely|altogether|support|now|deprecated|introduced|added|used|§)(?![\w-]))`,
);
/** Taking a name out of these leaves the name itself as it was. */
const PLACES = String.raw`(?:file|manifest|template|doc|document|example|check|test|log|message|script|invocation|default|response|request|event|node|pod|object|image|(?:cluster)?role|chart|framework)s?|documentation|output|list|windows|help|§ (?:file|flag|metric|command line)`;
const ELSEWHERE = pattern(
  String.raw`^(?: and (?:(?!\b(?:${AUXILIARY})\b)[^,.]){0,40}?)? (?:from|in|on) (?:[^ ,]+ ){0,5}?(?<!ctl )(?:${PLACES})\b|^[^,.]{0,60}\b(?:when|if|during|unless|before)\b|^ as an? |^ in v1(?![\w.])`,
);

const ADVERBS = String.raw`(?:(?:now|also|been|being|hereby|therefore|thus|already|since|\w+ly) )*`;
const IS = String.raw`(?:is|are|was|were|has|have|got|gets?) ${ADVERBS}`;
const GONE = String.raw`(?:removed|dropped|deleted|retired|turned off|unserved|gone)`;
const PREDICATES: [Effect, RegExp][] = [
  [
    'removed',
    pattern(
      String.raw`(?<![\w-])(?:${IS}(?:deprecated and ${ADVERBS})?${GONE}(?! (?:the|an?|all|its|§)(?![\w-]))|(?:${IS}|can )no longer (?:be )?(?:served|supported|available|accepted|exposed|reported|emitted|recognized|specified)|no longer exists?|do(?:es)?(?:n't| not) exist any ?more|will no longer be served(?![^,]*(?:\d|future)))\b|^ ${GONE}\b(?! in v?\d)|(?<= )now ${GONE}\b`,
    ),
  ],
  [
    'renamed',
    pattern(
      String.raw`(?<![\w-])(?:${IS}(?:renamed|(?<=now )(?:called|named)(?= §)|replaced (?:by|with))|^ renamed|(?<=\w )renamed(?= to §))\b`,
    ),
  ],
  [
    'deprecated',
    pattern(
      String.raw`(?<![\w-])(?:(?:${IS}|remains? )(?:(?:marked|considered) (?:as )?)?deprecated|(?:will|would|is going to|are going to) ${ADVERBS}(?:be ${ADVERBS}${GONE}|no longer be (?:served|supported|available))|${IS}(?:scheduled|planned|slated|marked) for removal|and deprecated it)\b|^:? deprecated\b`,
    ),
  ],
];

const FINITE = pattern(String.raw`\b(?:${AUXILIARY}|${LINK})\b`);
const REMARK = pattern(
  String.raw`^(?: ?$|,| (?:${PREPOSITION}|and|support|definitions|§|deprecated)(?![\w-]))`,
);
const RELATIVE = /^([^,]*?),? (?:which|that|deprecated|introduced|added|used|formerly|previously|ga)\b/;
const NEW_SUBJECT = /(?:\b(?:and|but|so)|,) (?:the|its|their|an?|all|this|these|§)[ ,]/;
const SAME_SUBJECT = /(?:\b(?:and|but)(?: (?:it|they|so|thus|therefore))?(?: now)?|, (?:now|it)) $/;

/** Whether a verb still belongs to a name, given the words between the two. */
function isStillSubject(between: string): boolean {
  const gap = between.replace(/ ?\([^()]*\)/g, '');
  if (gap.length > 160 || gap.includes('(')) return false;
  // " for kubectl get "
  if (!FINITE.test(gap)) return REMARK.test(gap);
  // " is locked and "
  if (SAME_SUBJECT.test(gap)) return !NEW_SUBJECT.test(gap);
  // ", which went GA long ago, "
  const [opening, place = ''] = RELATIVE.exec(gap) ?? [];
  if (opening === undefined || FINITE.test(place) || !REMARK.test(place)) return false;
  const remark = gap.slice(opening.length);
  return remark.trim() === ''
    ? place === ''
    : !/\b(?:which|that|when|if|because) (?:[^ ,]+ ){0,4}$/.test(remark);
}

const DUE =
  /\b(?:remov\w+|dropped|deleted|served|supported|available)\b[^.,;]{0,50}?\b(?:in|with|from|by|after|of) (?:[a-z]+ ){0,2}v?(\d+\.\d+)/;

function asObject({ before, rest }: Clause): Effect | undefined {
  const match = OBJECT.exec(before);
  if (!match) return;
  const opening = before.slice(0, match.index);
  if (UNREAL.test(opening) || CONDITION.test(opening)) return;
  if (!OBJECT_ENDS.test(rest)) return 'changed';
  const [, removes, deprecates, renames] = match;
  if (removes) return ELSEWHERE.test(rest) ? 'changed' : 'removed';
  // "Deprecated --x was removed" begins with an adjective, which is why subjects are tried first.
  if (deprecates) return 'deprecated';
  if (renames) return 'renamed';
  return /^ (?:with|by) /.test(rest) && !/\bdeprecated\b/.test(before) ? 'renamed' : undefined;
}

function asSubject({ before, rest }: Clause): Effect | undefined {
  if (!SUBJECT.test(before) || CONDITION.test(before)) return;
  for (const [effect, predicate] of PREDICATES) {
    const match = predicate.exec(rest);
    if (!match) continue;
    const gap = rest.slice(0, match.index);
    if (!isStillSubject(gap)) continue;
    const tail = rest.slice(match.index + match[0].length);
    if (effect === 'removed' && (ELSEWHERE.test(tail) || /partial/.test(match[0]))) return 'changed';
    // "Is deprecated, and is replaced by" leaves the old name working.
    return effect === 'renamed' && /\bdeprecated\b/.test(gap) ? 'deprecated' : effect;
  }
}

const NEW_DEFAULT =
  /\b(?:now|no longer) defaults?\b|\bdefault (?:value )?(?:is now|(?:is |was |has )?(?:been )?(?:changed|increased|reduced|lowered|raised))|\bnow (?:\w+ ){1,3}by default|\b(?:and|now) (?:is |are )?(?:now )?(?:en|dis)abled? (?:it )?by default|\bto (?:be )?(?:default-o|(?:en|dis)abled by default)/;
const SETS_DEFAULT = pattern(
  String.raw`\b(?:(?:chang|increas|decreas|reduc|lower|rais|updat|switch|bump|flipp?)(?:e|es|s|ed)? (?:the )?default (?:\w+ ){0,2}(?:of|for) |(?:^|and )(?:re-?)?(?:(?:en|dis)able[sd]?|turn(?:s|ed)? o(?:n|ff)) (?=.*§$))${ADJECTIVES}§$`,
);

function changesDefault({ before, rest }: Clause): boolean {
  // What goes GA was on by default already.
  if (/\b(?:ga|stable|general(?:ly)? availab\w+|lock\w*)\b/.test(before + rest)) return false;
  if (SETS_DEFAULT.test(`${before}§`))
    return /\bdefault\b/.test(before) || /^[^,§]{0,30} by default/.test(rest);
  if (/\bdefault (?:\w+ ){0,2}(?:of|for) (?:[\w-]+ ){0,3}$/.test(before))
    return /^[^,§]{0,40}\b(?:now|changed|increased|decreased|reduced|lowered|raised|updated)\b/.test(rest);
  const isNew = /\b(?:add|introduc|new\b)/.test(before);
  return (
    !isNew &&
    SUBJECT.test(before.replace(/^(?:promot|graduat|revert)\w+ /, '')) &&
    NEW_DEFAULT.test(rest.split('§')[0] ?? '')
  );
}

const ALTERS =
  /\b(?:no longer|ha(?:s|ve) no effect|no-op|changed?|changes|remove[sd]?|replace[sd]?|renamed?|dropp?(?:ed)?|disabled?|locked|(?<!can )now (?:only|requires?|rejects?|returns?|reports?|fails?|must))\b/;

/** "v1alpha3 now only contains X" removes all its other kinds. */
export const KEEPS_ONLY = /^ now (?:only contains|contains only) §/;

const RETURNS = String.raw`(?:add(?:s|ed)?|brings?|brought) back|re-?(?:add|introduc|instat)(?:e|es|s|ed)?`;
const MAY_TAKE_BACK = / back\b|re-?(?:add|in)|un-?dep|(?:not|longer) (?:dep|rem)/;
const TAKES_BACK = pattern(String.raw`\b(?:(un-?deprecate[sd]?)|${RETURNS}) ${WHOLE}${ADJECTIVES}$`);
const IS_TAKEN_BACK = pattern(
  String.raw`^ ${IS}(?:((?:not|no longer) deprecated|un-?deprecated)|not removed(?=$|[,.;]| after all)|${RETURNS})`,
);

/** "Un-deprecated §", "§ is not removed, but deprecated". */
function takenBackBy({ before, rest }: Clause): Verdict['takesBack'] {
  if (!MAY_TAKE_BACK.test(before) && !MAY_TAKE_BACK.test(rest)) return undefined;
  const match =
    (OBJECT_ENDS.test(rest) && TAKES_BACK.exec(before)) || (SUBJECT.test(before) && IS_TAKEN_BACK.exec(rest));
  if (!match || CONDITION.test(before) || UNREAL.test(before.slice(0, match.index))) return undefined;
  return match[1] ? 'deprecated' : 'removed';
}

export function verdictOn(clause: Clause): Verdict {
  const effect = asSubject(clause) ?? asObject(clause);
  const takesBack = takenBackBy(clause);
  if (takesBack)
    return { effect: effect === 'deprecated' && takesBack === 'removed' ? effect : 'changed', takesBack };
  if (effect === 'deprecated') return { effect, dueIn: DUE.exec(clause.rest)?.[1] };
  if (effect && effect !== 'changed') return { effect };
  if (changesDefault(clause)) return { effect: 'changed', ofDefault: true };
  const isAltered = ALTERS.test(clause.before + clause.rest) && !/^(?:add|fix|introduc)/.test(clause.before);
  return { effect: effect ?? (isAltered ? 'changed' : 'mentioned') };
}

const LISTED = String.raw`(?:flags|gates|metrics|apis|versions|fields|options|plugins|annotations|parameters|settings|arguments)`;
const LIST_NOUN = new RegExp(String.raw`\b${LISTED}\b`, 'g');

/** What a sentence that opens a list says of its items: "The following flags were removed:". */
export function verdictOnList(outline: string): Verdict | undefined {
  const verdicts = [...outline.matchAll(LIST_NOUN)].map(({ 0: noun, index }) =>
    verdictOn({ before: outline.slice(0, index), rest: outline.slice(index + noun.length) }),
  );
  if (/\bchanged? the names? of\b/.test(outline)) return { effect: 'renamed' };
  return verdicts.find(({ effect }) => effect !== 'mentioned' && effect !== 'changed');
}

const OFFERS = pattern(
  String.raw`(?:\b(?:in favou?r of|(?:replaced?|superseded) (?:it |them )?(?:by|with)|renamed (?:it |them )?(?:to|as)|been renamed|now (?:called|named)|(?:migrat|switch|convert|mov)\w* (?:[^§,]{0,40} )?to(?: us(?:e|ing))?|(?<!\b(?:to|not|you|that|which|always|now \w+ly) )use|to use|adopt|start using) ${ADJECTIVES}|(?:-+>|=>|→) ?)$`,
);

/** Whether a name is offered in the place of another: "in favour of §". */
export const isOffered = ({ before }: Clause): boolean => OFFERS.test(before.slice(-110));

/** Whether a sentence opens a list of what to use instead: "Please convert to the following metrics:". */
export const offersList = (outline: string): boolean =>
  outline.includes('following') &&
  [...outline.matchAll(LIST_NOUN)].some(({ index }) =>
    isOffered({ before: outline.slice(0, index), rest: '' }),
  );
