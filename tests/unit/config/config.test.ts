import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, describe, expect, test } from 'vitest';
import { UserError } from '../../../src/core/diagnostics';
import { resolveInputs, type InputOptions } from '../../../src/io/inputs';
import { root, scratchFolder } from '../../e2e/support/command';

afterEach(() => process.chdir(root));

function enter(files: Record<string, string | Uint8Array>) {
  process.chdir(scratchFolder(files));
  return process.cwd();
}

async function configOf(yaml: string | Uint8Array, options: InputOptions = {}) {
  enter({ 'changebook.yaml': yaml, 'art/logo.svg': '<svg/>' });
  return (await resolveInputs(['notes'], options)).config;
}

async function refusalOf(yaml: string, options: InputOptions = {}) {
  const error = await configOf(yaml, options).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  return (error as UserError).message;
}

describe('a configuration file', () => {
  test('gives every setting in one spelling', async () => {
    const config = await configOf(`
title: 2048
logo: art/logo.svg
accent: '#A3f'
repository: https://example.com/a/b.git/tree/main/packages/c
site: https://example.com/notes
linkBase: https://example.com/blob/1.2
grouping: { name: Team, aliases: { net: network } }
sources:
  - { git: art, ref: 1.10, files: NOTES.md, tagDates: false }
  - endOfLife: nodejs
`);
    expect(config).toEqual({
      title: '2048',
      logo: path.resolve('art/logo.svg'),
      accent: '#aa33ff',
      repository: 'https://example.com/a/b',
      site: 'https://example.com',
      base: '/notes/',
      linkBase: 'https://example.com/blob/1.2/',
      grouping: { name: 'Team', aliases: { net: 'network' } },
      sources: [
        { git: pathToFileURL('art').href, ref: '1.10', files: ['NOTES.md'], tagDates: false },
        { endOfLife: 'https://endoflife.date/api/v1/products/nodejs' },
      ],
    });
  });

  test.each(['', '# nothing yet\n', '---\n'])('may be empty: %j', async (yaml) => {
    expect(await configOf(yaml)).toEqual({});
  });

  test.each(['utf8', 'utf16le'] as const)('may be saved by Windows as %s', async (encoding) => {
    expect(await configOf(Buffer.from('\uFEFFtitle: Café\r\n', encoding))).toEqual({ title: 'Café' });
  });

  test.each([
    ['title: A\ntilte: B', ':2: "tilte" is not a setting. Did you mean "title"?'],
    ['link_base: x', ':1: "link_base" is not a setting. Did you mean "linkBase"?'],
    ['accentColor: red', 'Did you mean "accent"?'],
    ['grouping:\n\n  colour: B', ':3: "grouping.colour" is not a setting. Use name, plural, aliases.'],
    ['constructor: x', ':1: "constructor" is not a setting.'],
    ['accent: #326ce5', ':1: "accent" must be a colour in quotes, such as "#326ce5".'],
    ['accent: "red;}body{"', '"accent" must be a colour'],
    ['title: [a]', ':1: "title" must be some text'],
    ['logo: missing.png', ':1: "logo" names no image file.'],
    ['logo: changebook.yaml/a.png', ':1: "logo" names no image file.'],
    ['logo: changebook.yaml', '"logo" must be an SVG'],
    ['site: example.com\nbase: /a/', ':1: "site" must be a whole web address'],
    ['site: https://example.com/?a', '"site" must end in a path'],
    ['linkBase: javascript:alert(1)', '"linkBase" must be a whole web address'],
    ['repository: https://token@example.com/a', '"repository" must not hold a user name or password'],
    ['base: /../x', '"base" must be a path'],
    ['site: https://example.com/a/\nbase: b', ':2: "base" is /b/, but the site\'s address ends in /a/.'],
    ['sources:\n  git: art', ':1: "sources" must be a list.'],
    [
      'sources:\n- git: art\n- git: art\n  file: x',
      ':4: "sources.file" is not a setting. Did you mean "files"?',
    ],
    ['sources:\n- git: art\n  endOfLife: go', ':2: "sources" must list one thing to fetch'],
    ['sources:\n- git: --upload-pack=x', ':2: "sources.git" must be a git URL'],
    ['sources:\n- git: ext::x', ':2: "sources.git" must be a git URL'],
    ['sources:\n- git: art\n  ref: --all', ':3: "sources.ref" must name a branch'],
    ['sources:\n- git: art\n  tagDates: maybe', ':3: "sources.tagDates" must be true or false.'],
    ['sources:\n- git: art\n  files: *.md', ':3: a value that starts with "*" needs quotes'],
    ['title: A\ntitle: B', ':2: this is not valid YAML (Map keys must be unique). Remove one of the two.'],
    ['grouping:\n\tname: A', 'Indent with spaces.'],
    ['just words', ':1: the file must hold "key: value" lines'],
  ])('is refused with the place and the remedy: %j', async (yaml, message) => {
    const refusal = await refusalOf(yaml);
    expect(refusal).toMatch(/^changebook\.yaml:\d+: .*$/);
    expect(refusal).toContain(message);
  });

  test('has all its problems reported at once', async () => {
    expect(await refusalOf('nope: 1\naccent: x')).toMatch(/:1: "nope".*\n.*:2: "accent"/);
  });

  test('is refused when it is huge or nested without end', async () => {
    expect(await refusalOf(`# ${'x'.repeat(100_000)}`)).toContain('over 100 KB');
    expect(await refusalOf(`title: ${'['.repeat(20_000)}`)).toMatch(/^changebook\.yaml:1: /);
  });
});

describe('the command line', () => {
  test.each([
    ['', { base: 'notes' }, undefined, '/notes/'],
    ['base: /a/', { site: 'https://b.example/b' }, 'https://b.example', '/b/'],
    ['base: /a/', { site: 'https://b.example' }, 'https://b.example', '/a/'],
    ['site: https://a.example/a/', { site: 'https://b.example' }, 'https://b.example', undefined],
    ['site: https://a.example/a/', { base: '' }, 'https://a.example', '/'],
  ])('overrides %j with %j', async (yaml, options, site, base) => {
    expect(await configOf(yaml, options)).toEqual({ site, base });
  });

  test.each([
    [{ site: 'example.com' }, '--site must be a whole web address'],
    [{ base: 'https://example.com/' }, '--base must be a path'],
    [{ preset: '../kubernetes' }, 'no such preset. Use kubernetes.'],
    [{ config: 'other.yaml' }, '--config other.yaml: no such file.'],
  ])('is checked too: %j', async (options, message) => {
    expect(await refusalOf('', options)).toContain(message);
  });
});

describe('finding the configuration', () => {
  const files = {
    'changebook.yaml': 'title: here',
    'content/changebook.yaml': 'title: content',
    'a/changebook.yml': 'title: a',
    'a/CHANGELOG.md': '',
    'own.yaml': 'accent: "#000"',
  };

  test.each([
    [[], 'here'],
    [['content'], 'content'],
    [['a/CHANGELOG.md', 'content'], 'a'],
    [['a/notes'], 'a'],
    [['b/c/d'], 'here'],
  ])('for %j', async (paths, title) => {
    enter(files);
    expect((await resolveInputs(paths)).config.title).toBe(title);
  });

  test('reads `content` when nothing is said', async () => {
    const folder = enter({ 'content/changebook.yaml': 'title: content' });
    expect(await resolveInputs([])).toMatchObject({
      groups: [{ paths: [path.join(folder, 'content')], syncedOn: null }],
      config: { title: 'content' },
    });
  });

  test('lays only a named file over a preset', async () => {
    enter(files);
    const { config } = await resolveInputs(['a'], { preset: 'kubernetes', config: 'own.yaml' });
    expect(config).toMatchObject({ title: 'Kubernetes', accent: '#000000' });
    await expect(resolveInputs([], { preset: 'kubernetes' })).rejects.toThrow(
      'is not downloaded yet. Run `changebook sync --preset kubernetes`.',
    );
  });
});
