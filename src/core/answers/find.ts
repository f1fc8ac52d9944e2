import { cvesIn } from '../cve';
import { UserError } from '../diagnostics';
import type { Book } from '../model';
import type { Answer } from './answer';
import { aboutCve, aboutGate, aboutName, aboutProposal } from './histories';
import { aboutPr } from './pr';
import { aboutRelease } from './release';

const PR = /^(?:(?:PR|pull) ?#?|[#!]|https?:\/\/\S+\/(?:pulls?|merge_requests|pr)\/)?(\d+)(?:[/#?]\S*)?$/i;
const PROPOSAL = /^KEP[ #-]?(\d+)$/i;

function found(answer: Answer | undefined, otherwise: string): Answer {
  if (answer) return answer;
  throw new UserError(otherwise);
}

/** Takes a PR, a CVE, a KEP, a version or a name, as people write them. Throws a `UserError` if nothing is known of it. */
export function answerTo(book: Book, question: string): Answer {
  const asked = question.trim();
  const [pr, proposal, [cve]] = [PR.exec(asked)?.[1], PROPOSAL.exec(asked)?.[1], cvesIn(asked)];
  if (pr)
    return found(
      aboutPr(book, pr),
      `No note or record names #${pr}. Not every PR gets a note, so it may still have shipped.`,
    );
  if (cve)
    return found(
      aboutCve(book, cve),
      `No note or record names ${cve}. That does not mean that no release is affected.`,
    );
  if (proposal) return found(aboutProposal(book, proposal), `No note or record names KEP-${proposal}.`);
  if (/^v?\d+[.,]\d|^v\d+$/i.test(asked)) return aboutRelease(book, asked);
  return found(
    aboutPr(book, asked.toUpperCase()) ??
      (/^\p{L}[\p{L}\d]*$/u.test(asked) ? aboutGate(book, asked) : undefined) ??
      aboutName(book, asked),
    `"${asked}" is no PR, CVE, KEP, version, gate or removed name that the notes know. Try \`changebook search\`.`,
  );
}
