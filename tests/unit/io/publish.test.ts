import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { outputFolder, publishSite } from '../../../src/io/output/publish';
import { scratchFolder } from '../../e2e/support/command';

const writing = (files: Record<string, string>) => async (staging: string) =>
  fs.cpSync(scratchFolder(files), staging, { recursive: true });
const read = (...parts: string[]) => fs.readFileSync(path.join(...parts), 'utf8');

describe('the output folder', () => {
  it('may be new or empty', () => {
    const empty = fs.realpathSync(scratchFolder());
    expect(outputFolder(empty, [])).toBe(empty);
    expect(outputFolder(path.join(empty, 'a/b'), [])).toBe(path.join(empty, 'a/b'));
  });

  it("is never someone else's folder, or a file", () => {
    const folder = scratchFolder({ 'thesis.txt': 'years of work' });
    expect(() => outputFolder(folder, [])).toThrow('Changebook did not write this folder');
    expect(() => outputFolder(path.join(folder, 'thesis.txt'), [])).toThrow('this is a file');
  });

  it('is judged by where it leads, however it is typed', () => {
    const parent = scratchFolder({ 'work/thesis.txt': 'years of work' });
    fs.symlinkSync('nowhere', path.join(parent, 'link'));
    expect(() => outputFolder(`${parent}/missing/../work`, [])).toThrow(
      'Changebook did not write this folder',
    );
    expect(() => outputFolder('', [])).toThrow('--out "": this names no folder');
    expect(() => outputFolder(`${parent}/link`, [])).toThrow('this is a broken link');
  });

  it('never holds the input, even when it is a site or is reached by a link', async () => {
    const parent = scratchFolder();
    const site = path.join(parent, 'site');
    await publishSite(site, writing({ 'notes.md': '## 1.0.0' }));
    fs.symlinkSync(site, path.join(parent, 'link'));
    expect(() => outputFolder(path.join(parent, 'link'), [path.join(site, 'notes.md')])).toThrow(
      'holds the changelogs',
    );
  });
});

describe('publishing', () => {
  it('drops what the last build wrote, and keeps what others added', async () => {
    const site = path.join(scratchFolder(), 'site');
    await publishSite(site, writing({ 'pr/1/index.html': 'one', 'index.html': 'old' }));
    await writing({ CNAME: 'example.com', '.git/HEAD': 'ref', 'pr/1/photo.png': 'mine' })(site);
    for (const text of ['newer', 'newest']) await publishSite(site, writing({ 'index.html': text }));
    expect(fs.existsSync(path.join(site, 'pr/1/index.html'))).toBe(false);
    expect(['index.html', 'CNAME', '.git/HEAD', 'pr/1/photo.png'].map((file) => read(site, file))).toEqual([
      'newest',
      'example.com',
      'ref',
      'mine',
    ]);
  });

  it('spares a folder that another program wrote during the build', async () => {
    const site = path.join(scratchFolder(), 'site');
    const published = publishSite(site, async (staging) => {
      await writing({ 'index.html': 'ours' })(staging);
      await writing({ 'app.js': 'theirs' })(site);
    });
    await expect(published).rejects.toThrow('Changebook did not write this folder');
    expect(globSync('**', { cwd: path.dirname(site), dot: true })).toEqual(['site/app.js']);
  });

  it.each(['robots.txt', 'gates/index.html'])('never writes over a %s that someone added', async (name) => {
    const site = path.join(scratchFolder(), 'site');
    await publishSite(site, writing({ 'index.html': 'old' }));
    await writing({ [name]: 'mine' })(site);
    await expect(publishSite(site, writing({ 'index.html': 'new', [name]: 'ours' }))).rejects.toThrow(
      `${name}: Changebook did not write this`,
    );
    expect([read(site, name), read(site, 'index.html')]).toEqual(['mine', 'old']);
  });

  it('leaves alone a build under way on another host, whatever its process id', async () => {
    const theirs = `.site.changebook-0a1b2c3d-${process.pid}-new/index.html`;
    const parent = scratchFolder({ [theirs]: 'half done' });
    await publishSite(path.join(parent, 'site'), writing({ 'index.html': 'ours' }));
    expect(read(parent, theirs)).toBe('half done');
  });

  it('keeps a private site private, while it is written too', async () => {
    const site = path.join(scratchFolder(), 'site');
    const modeOf = (folder: string) => fs.statSync(folder).mode & 0o777;
    await publishSite(site, writing({ 'index.html': 'old' }));
    fs.chmodSync(site, 0o750);
    await publishSite(site, async (staging) => expect(modeOf(staging)).toBe(0o750));
    expect(modeOf(site)).toBe(0o750);
  });

  it('keeps a .git that holds a socket', async () => {
    const site = path.join(scratchFolder(), 'site');
    await publishSite(site, writing({ 'index.html': 'old' }));
    await writing({ '.git/HEAD': 'ref' })(site);
    const server = net.createServer().listen(path.join(site, '.git/ipc'));
    await once(server, 'listening');
    await publishSite(site, writing({ 'index.html': 'new' })).finally(() => server.close());
    expect([read(site, '.git/HEAD'), read(site, 'index.html')]).toEqual(['ref', 'new']);
  });

  describe('on a mount point', () => {
    /** A folder that no rename can enter or leave, as with a Docker volume. */
    function mountPoint(files = {}) {
      const site = fs.realpathSync(scratchFolder(files));
      const { renameSync } = fs;
      vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
        const [isFromInside, isToInside] = [from, to].map((name) => String(name).startsWith(`${site}/`));
        if (isFromInside !== isToInside)
          throw Object.assign(new Error('cross-device link'), { code: 'EXDEV' });
        renameSync(from, to);
      });
      onTestFinished(() => void vi.restoreAllMocks());
      return site;
    }

    it('exchanges the contents, and keeps the folder and what others added', async () => {
      const site = mountPoint();
      const { ino } = fs.statSync(site);
      await publishSite(site, writing({ 'index.html': 'old', 'pr/1/index.html': 'gone' }));
      await writing({ CNAME: 'mine' })(site);
      await publishSite(site, writing({ 'index.html': 'new' }));
      expect(fs.readdirSync(site).sort()).toEqual(['.changebook-site', 'CNAME', 'index.html']);
      expect([read(site, 'index.html'), read(site, 'CNAME'), fs.statSync(site).ino]).toEqual([
        'new',
        'mine',
        ino,
      ]);
    });

    it('puts back what a build that was killed in mid-swap had set aside', async () => {
      const site = mountPoint({ 'index.html': 'half new' });
      await writing({ [`.${path.basename(site)}.changebook-0a1b2c3d-7-old/index.html`]: 'good' })(site);
      await expect(publishSite(site, () => Promise.reject(new Error('disk full')))).rejects.toThrow(
        'disk full',
      );
      expect([fs.readdirSync(site), read(site, 'index.html')]).toEqual([['index.html'], 'good']);
    });
  });

  it('deletes the replaced site', async () => {
    const site = path.join(scratchFolder(), 'site');
    for (const text of ['old', 'new']) await publishSite(site, writing({ 'index.html': text }));
    expect(fs.readdirSync(path.dirname(site))).toEqual(['site']);
  });

  it('puts back a site that a killed build had set aside', async () => {
    const parent = scratchFolder({ '.site.changebook-0a1b2c3d-7-old/index.html': 'good' });
    const failing = () => Promise.reject(new Error('disk full'));
    await expect(publishSite(path.join(parent, 'site'), failing)).rejects.toThrow('disk full');
    expect(read(parent, 'site/index.html')).toBe('good');
  });
});
