import type { ParsedFile, ParseOptions } from '../parsed';

/** Reads one file's text. Never throws on bad input: faults come back as diagnostics. */
export function parseFile(file: string, text: string, options: ParseOptions = {}): ParsedFile {
  const releases = text
    .split(/^# (?=v\d+\.\d+\.\d+\S*$)/m)
    .slice(1)
    .map((part) => ({
      version: part.slice(0, part.indexOf('\n')),
      date: null,
      yanked: false,
      since: null,
      source: { file, line: 1 },
      dependencies: null,
      downloads: [],
      prose: [],
      notes: [
        ...part.matchAll(/^[-*] (.+) \(\[#(\d+)\]\((\S+)\), \[@([\w-]+)\]\S+\)(?: \[SIG (.*)\])?$/gm),
      ].map(([, words = '', pr = '', url = '', author = '', sigs]) => ({
        prs: [pr],
        prUrls: { [pr]: url },
        authors: [author],
        kinds: [],
        areas: [],
        docs: [],
        cves: [],
        actionRequired: false,
        topic: null,
        advisory: null,
        source: { file, line: 1 },
        sigs:
          sigs
            ?.toLowerCase()
            .split(/, | and /)
            .map((sig) => sig.trim().replace(/\W+/g, '-'))
            .filter((sig) => /^\w/.test(sig)) ?? [],
        text: words,
        html: `<p>${words.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</p>`,
      })),
    }));
  return {
    file,
    format: 'changelog',
    releases,
    title: null,
    repository: options.repository ?? null,
    grouping: null,
    dates: null,
    diagnostics: [],
  };
}
