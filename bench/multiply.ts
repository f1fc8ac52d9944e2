// Writes several copies of a folder of Kubernetes changelogs, each with its own major version, PRs and words.
import fs from 'node:fs';
import path from 'node:path';

const PR_STRIDE = 200_000;
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/** Structure stays as it is: addresses, headings, JSON keys and slugs. Only a note's long words change. */
const LONG_WORD = /(?<=[a-z,] )(?!required|feature|changed)[a-z]{6,}(?=[ ,.])/g;

const shifted = (word: string, by: number): string =>
  [...word].map((letter) => ALPHABET[(ALPHABET.indexOf(letter) + by) % ALPHABET.length]).join('');

function copyOf(text: string, copy: number): string {
  if (copy === 0) return text;
  return text
    .replace(/(?<=\bv|CHANGELOG-|release-notes-|")1(?=\.\d)/g, String(copy + 1))
    .replace(/(?<=#|\/pull\/|"pr_number": |^ *")\d{4,6}\b/gm, (pr) => String(Number(pr) + copy * PR_STRIDE))
    .replace(/^(?!#).+$/gm, (line) => line.replace(LONG_WORD, (word) => shifted(word, copy)));
}

const [folder, out, times = '10'] = process.argv.slice(2);
if (!folder || !out) throw new Error('Usage: tsx bench/multiply.ts FOLDER OUT [TIMES]');
for (let copy = 0; copy < Number(times); copy++) {
  fs.mkdirSync(path.join(out, String(copy)), { recursive: true });
  for (const name of fs.readdirSync(folder)) {
    const text = fs.readFileSync(path.join(folder, name), 'utf8');
    fs.writeFileSync(path.join(out, String(copy), copyOf(name, copy)), copyOf(text, copy));
  }
}
