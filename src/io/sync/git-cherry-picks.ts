import { unique } from '../../core/collections';
import { compareReleases, isComparable, isPrerelease, opensLine } from '../../core/version';
import { counted } from '../../core/words';
import { fetchVersionTags, type Clone } from './clone';
import { keepPrevious, save } from './job';

export const CHERRY_PICKS = 'cherry-picks.json';
const PROGRESS_EVERY = 200;

const PICK = String.raw`(?:cherry[ -]?pick|backport)(?:ed|s)?`;
/** "automated-cherry-pick-of-#12-#13-upstream-release-1.2", "cherry-pick-12-to-release-1.2", "mergify/bp/1.2/pr-12". */
const IN_BRANCH = new RegExp(
  String.raw`${PICK}(?:-of)?((?:-#\d+)+)|${PICK}-(\d+)-to-|/bp/\S+/pr-(\d+)$`,
  'i',
);
/** "Cherry pick of #12 and #13: …", "… (backport #12)". */
const IN_TITLE = new RegExp(String.raw`\b${PICK}(?: of| from)?:? ((?:#\d+(?:,? and |, | )?)+)`, 'i');

/** The PR that a commit merges and those that it picks, if it is a cherry-pick. */
export function pickIn(subject: string, body: string): [pr: string, originals: string[]] | undefined {
  const [, merged, branch = ''] = /^Merge pull request #(\d+) from (\S+)/.exec(subject) ?? [];
  // A merge commit has its PR's title as its body. A squashed one has it as its subject, before the number.
  const title = merged ? (body.trim().split('\n')[0] ?? '') : subject.replace(/\(#\d+\)$/, '');
  const pr = merged ?? /\(#(\d+)\)$/.exec(subject)?.[1];
  if (!pr || /\/revert-\d+-/.test(branch) || /^(?:\[[^\]]*\] ?)?revert "/i.test(title)) return undefined;
  const lists = [IN_BRANCH.exec(branch), IN_TITLE.exec(title)].flatMap((match) => match?.slice(1) ?? []);
  const originals = unique(lists.join(' ').match(/[1-9]\d*/g) ?? []).filter((original) => original !== pr);
  return originals.length > 0 ? [pr, originals] : undefined;
}

/** Saves the cherry-picks that each version tag has and the one before it lacks, and says how many there are. */
export async function saveCherryPicks(clone: Clone, tagPrefix: string | undefined): Promise<string> {
  const { job } = clone;
  job.progress('fetching commits');
  const tags = [...(await fetchVersionTags(clone, tagPrefix))]
    // A patch's own pre-release is often only a mark of where work on it began.
    .filter(([, version]) => isComparable(version) && (opensLine(version) || !isPrerelease(version)))
    .sort(([, a], [, b]) => compareReleases(a, b));

  const seen = new Set<string>();
  const lines: string[] = [];
  for (const [index, [ref, version]] of tags.entries()) {
    const range = [ref, ...tags.slice(Math.max(0, index - 1), index).map(([before]) => `^${before}`)];
    const grep = ['--regexp-ignore-case', '--extended-regexp', '--grep=cherry|backport|/bp/'];
    const log = String(
      await clone.run('log', '-z', '--no-show-signature', '--format=%s%n%b', ...grep, ...range, '--'),
    );
    const picks = log.split('\0').flatMap((message) => {
      const [subject = '', ...body] = message.split('\n');
      const pick = pickIn(subject, body.join('\n'));
      return pick && !seen.has(pick[0]) ? [pick] : [];
    });
    for (const [pr] of picks) seen.add(pr);
    if (picks.length > 0)
      lines.push(`  ${JSON.stringify(version)}: ${JSON.stringify(Object.fromEntries(picks))}`);
    if ((index + 1) % PROGRESS_EVERY === 0) job.progress(`${index + 1} of ${tags.length} tags`);
  }
  if (lines.length > 0) save(job, CHERRY_PICKS, `{ "cherryPicks": {\n${lines.join(',\n')}\n} }\n`);
  else if (keepPrevious(job, CHERRY_PICKS))
    job.fail('No cherry-pick was found. Those of the last sync are kept.');
  else job.warn('No commit between two version tags says that it merges a cherry-pick.');
  return counted(seen.size, 'cherry-pick');
}
