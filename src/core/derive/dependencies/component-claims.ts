import type { ComponentSetting } from '../../records/settings';

const escaped = (name: string): string => name.replace(/[^\w ]/g, '\\$&').replaceAll(' ', '[ -]');
const anyOf = (names: string[]): string =>
  names
    .map(escaped)
    .sort((a, b) => b.length - a.length)
    .join('|');

const VERSION = String.raw`v?(\d+\.\d+(?:\.\d+)?(?:-?(?:alpha|beta|rc)\.?\d+)?)(?![\w]|\.[\dx])`;
const MOVES = String.raw`(?:updat|upgrad|bump|revert|downgrad|switch|mov)(?:e|es|s|ed|ing)?`;
/** What may stand between a component's name and its version. */
const FILLER = [
  String.raw`versions?|images?|dependency|server|language|default|is|was|has|been|now|to|->|→|${MOVES}`,
  String.raw`(?:of|used to build) \w+`,
  String.raw`(?:from )?v?\d[\w.-]*(?= (?:to|->|→))`,
].join('|');
const TO_VERSION = new RegExp(String.raw`^((?:[:,]? (?:${FILLER})){0,8})[ :@[]{0,2}${VERSION}`, 'i');
const STATES = new RegExp(
  String.raw`\b(?:${MOVES}|buil[dt]s?|compiled|us(?:e|es|ing)|installs?|includes|ships?|now)\b`,
  'i',
);
/** These make the version a requirement, a condition, a plan, or that of something else. */
const OTHERWISE =
  /\b(?:minimum|requir\w+|if|when|unless|will|not|based on|support\w*|compatib\w+|than|prior|before|since|see|fix\w*)\b[^:]*$|\([^)]*$/i;
const GOES_BACK = /\b(?:revert|downgrad|roll(?:ed)? ?back)/i;

/** How much of a sentence on either side of a name is read. */
const REACH = 160;

export interface ComponentClaim {
  name: string;
  version: string;
  /** It steps back to an older version. */
  goesBack: boolean;
}

function claimsOf({ name, aliases, except }: ComponentSetting): (text: string) => ComponentClaim[] {
  const names = anyOf([name, ...aliases]);
  // An image's name may follow its registry's. Any other path is a library's.
  const mention = new RegExp(String.raw`(?<![\w./-])(?:${names})(?![a-z/_-])|(?<=/)(?:${names})(?=:)`, 'gi');
  const exceptions = except.length > 0 ? new RegExp(anyOf(except), 'gi') : null;
  return (whole) => {
    const text = exceptions ? whole.replace(exceptions, '…') : whole;
    return [...text.matchAll(mention)].flatMap(({ 0: word, index }) => {
      const end = index + word.length;
      const [, gap = '', version] = TO_VERSION.exec(text.slice(end, end + REACH)) ?? [];
      const before =
        text
          .slice(Math.max(0, index - REACH), index)
          .split(/[.!?;] |\n/)
          .at(-1) ?? '';
      const isClaim = version && STATES.test(before + gap) && !OTHERWISE.test(before);
      return isClaim ? { name, version, goesBack: GOES_BACK.test(before + gap) } : [];
    });
  };
}

/** Makes a reader of the versions that a note gives the components: "Updated CoreDNS to v1.12.0". */
export function componentReader(components: ComponentSetting[]): (text: string) => ComponentClaim[] {
  const anyName = new RegExp(
    String.raw`\b(?:${anyOf(components.flatMap(({ name, aliases }) => [name, ...aliases]))})(?![a-z])`,
    'i',
  );
  const readers = components.map(claimsOf);
  return (text) => (/\d\.\d/.test(text) && anyName.test(text) ? readers.flatMap((read) => read(text)) : []);
}
