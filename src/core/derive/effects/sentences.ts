/** A paragraph or list item of a note, as sentences in which backticks still mark code. */
export interface Block {
  sentences: string[];
  isItem: boolean;
  /** What stands before its colon: "kubeadm" in "kubeadm: removed a flag". */
  prefix?: string;
}

const PREFIX =
  /^(?:\[?action[ -]required\]?:? *)?(?:(?:for )?`?([\w./ ,-]{2,40}?)`?: +|\[([\w -]{2,30})\]:? +)?/i;
/** A prefix is a label. With a verb or a plural it is the start of a sentence: "Removed flags: ". */
const NO_LABEL = /\b(?:remov|deprecat|renam|dropp?|following|flags|gates|metrics)|--/i;
/** Authors often leave the full stop out after a bracket. */
const SENTENCE_END = / (?<=[.!?;]["')]? )(?<!\b(?:e\.g|i\.e|etc|vs)\. ) *| (?<=\) )(?=(?:The|This|These) )/;
const ITEM = '\u0001';

/** The note's own sanitised markup is read, since only that tells code from prose. */
const plainText = (html: string): string =>
  html
    .replace(/<pre>[^]*?<\/pre>/g, (code) => code.replace(/<\/?code[^>]*>/g, '').replaceAll('\n', '<li>'))
    .replace(/\s+/g, ' ')
    .replace(/<\/?code>/g, '`')
    .replace(/<li> ?(?:<p>)?/g, `\n${ITEM}`)
    .replace(/<\/?(?:p|ul|ol|br|tr|h\d)>/g, '\n')
    .replace(/<[^>]*>/g, '')
    .replace(/&(?:lt|#x3C);/g, '<')
    .replace(/&gt;/g, '>')
    .replace(/&(?:amp|#x26);/g, '&')
    .replace(/(?: ?\/ ?| or )`?-[a-z]\b(?!-)`?/gi, '')
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'");

export function blocksOf(html: string): Block[] {
  return plainText(html)
    .split('\n')
    .flatMap((line) => {
      const text = line
        .replace(ITEM, '')
        .trim()
        .replace(/^["'](?=\w+:? )/, '');
      if (!text) return [];
      const [opening = '', label, bracketed] = PREFIX.exec(text) ?? [];
      const isLabel = !NO_LABEL.test(opening) && !/^`|_/.test(opening.replace(/^`kube/i, ''));
      return {
        sentences: (isLabel ? text.slice(opening.length) : text).split(SENTENCE_END),
        isItem: line.startsWith(ITEM),
        prefix: isLabel ? (label ?? bracketed) : undefined,
      };
    });
}
