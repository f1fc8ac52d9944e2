import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { DomUtils, parseDocument } from 'htmlparser2';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { resolveInputs } from '../../../src/io/inputs';
import { readLibrary } from '../../../src/io/reading/read-library';
import { unpackLibrary } from '../../../src/io/reading/stored-releases';
import { noteBody } from '../../../src/view/note-body';
import { scratchFolder } from '../../e2e/support/command';
import { gif } from '../../e2e/support/images';

beforeEach(() => void vi.stubEnv('CHANGEBOOK_CACHE', scratchFolder()));

const changelog = (note: string) => `## 1.0.0\n\n- ${note.replaceAll('\n', '\n  ')}\n`;

async function publish(given: string) {
  const { releases, attachments } = await readLibrary(await resolveInputs([given], {}));
  const [note] = unpackLibrary(releases).projects[0]!.book.releases[0]!.entries;
  return { shown: String(noteBody(note!, '/notes/')), text: note!.text, files: Object.keys(attachments) };
}

describe('an image beside the changelog', () => {
  test.each([
    '![The dial](art/new%20dial.gif)',
    '![The dial](<./art/new dial.gif?raw=true>)',
    '![The dial](/art/new%20dial.gif)',
    '<img src="art/new dial.gif" alt="The dial" onerror="x">',
  ])('is published with its size, when written as %s', async (image) => {
    const folder = scratchFolder({
      'CHANGELOG.md': changelog(`See ${image}`),
      'art/new dial.gif': gif(3, 2),
    });
    for (const given of [folder, path.join(folder, 'CHANGELOG.md')]) {
      const { shown, files } = await publish(given);
      expect(files).toEqual([expect.stringMatching(/^images\/\w+\.gif$/)]);
      expect(shown).toBe(
        `<p>See <img src="/notes/${files[0]}" alt="The dial" width="3" height="2" loading="lazy"></p>`,
      );
    }
  });

  test('follows its file, though the changelog is the same', async () => {
    const folder = scratchFolder({ 'CHANGELOG.md': changelog('See ![it](a.gif)') });
    expect((await publish(folder)).files).toEqual([]);
    fs.writeFileSync(path.join(folder, 'a.gif'), gif(3, 2));
    expect((await publish(folder)).shown).toContain('width="3"');
    fs.writeFileSync(path.join(folder, 'a.gif'), gif(4, 2));
    expect((await publish(folder)).shown).toContain('width="4"');
    fs.writeFileSync(path.join(folder, '.gitignore'), '*.gif');
    expect((await publish(folder)).files).toEqual([]);
  });
});

describe('no file is published', () => {
  const expectNone = async (image: string, prepare?: (input: string) => void) => {
    const around = scratchFolder({
      'outside.gif': gif(1, 1),
      'input/CHANGELOG.md': changelog(`See ${image}`),
      'input/.gitignore': 'private/',
      'input/private/plan.gif': gif(1, 1),
      'input/words.png': 'Not an image',
      'input/drawing.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>',
    });
    const input = path.join(around, 'input');
    prepare?.(input);
    const { shown, files } = await publish(input);
    expect(files).toEqual([]);
    expect(shown).toMatch(/^<p>See .*Image: it/);
    expect(shown).not.toMatch(/<img|data-image/);
  };

  test.each([
    '../outside.gif',
    '%2e%2e/outside.gif',
    '/../outside.gif',
    'private/plan.gif',
    'words.png',
    'drawing.svg',
    'missing.png',
    'https://example.com/a.png',
  ])('for %s', (address) => expectNone(`![it](${address})`));

  test('through a link that leaves the folder, or leads to an ignored file', async () => {
    for (const target of ['../outside.gif', 'private/plan.gif'])
      await expectNone('![it](a.gif)', (input) => fs.symlinkSync(target, path.join(input, 'a.gif')));
  });

  test('that git itself ignores', () =>
    expectNone('![it](private/plan.gif)', (cwd) => execFileSync('git', ['init', '--quiet'], { cwd })));

  test('for a mark that the changelog writes itself', () =>
    expectNone('<span data-image="x.gif" data-alt="" data-size="1x1">Image: it</span>'));
});

describe('a block of code', () => {
  const code = 'if (a < b && c > d) say("&lt;b>");';
  const blockIn = (fence: string) =>
    publish(scratchFolder({ 'CHANGELOG.md': changelog(`Try:\n\n\`\`\`${fence}\n${code}\n\`\`\``) }));

  test.each(['js', 'JavaScript', 'ts title="a.ts"', 'js{1}'])(
    'named %s is coloured by classes',
    async (fence) => {
      const { shown, text } = await blockIn(fence);
      expect(shown).toContain('<span class="hljs-keyword">if</span>');
      expect(shown).not.toContain('style=');
      expect(DomUtils.textContent(parseDocument(shown))).toContain(code);
      expect(text).toContain(code);
    },
  );

  test.each(['', 'glaze', 'constructor'])('named "%s" stays plain', async (fence) => {
    expect((await blockIn(fence)).shown).not.toContain('<span');
  });
});
