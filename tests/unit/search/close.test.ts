import { describe, expect, test } from 'vitest';
import { bookOf, release } from '../pages/books';
import { bookWith, indexed, note, q } from './site';

const NOTES = {
  leak: 'Fixed a memory leak in the burner.',
  leaked: 'The burner no longer leaked sockets.',
  stuck: 'Fixed a shelf that was stuck cooling.',
  panic: 'Fixed a panic when the door opens twice.',
  claim: 'A ShelfSpaceClaim can be resized.',
  rule: 'Each GlazeRule is checked.',
  auto: 'Added autoscaling of burners.',
  heat: 'The <code>--max-heat</code> flag is checked.',
  gate: 'SlowCooling is on by default.',
  metric: 'Added kiln_firing_seconds.',
  field: 'Added the coolingPolicy field.',
  log: 'Removed the --logtofile flag.',
  spelledOut: 'The FireSafetyValve (FSV) closes.',
  spelledAgain: 'The FSV, or FireSafetyValve, opens.',
  valve: 'A FireSafetyValve may rattle.',
  german: 'Ein Speicherleck wurde behoben. Die Größe und das Menü stimmen.',
  chinese: '修复了调度器的内存\n泄漏。',
  japanese: 'メモリ リークを修正しました。',
};
const names = Object.keys(NOTES);
const book = bookWith(Object.values(NOTES), { shortNames: { ssc: 'ShelfSpaceClaim', rul: 'GlazeRule' } });
book.releases[0]!.entries[1]!.kinds = ['cleanup'];
const site = await indexed(book);

async function found(query: string) {
  const { exact, close, ...page } = await site.results(query);
  const named = (prs: string[]) => prs.map((pr) => names[Number(pr) - 1]);
  return { ...page, exact: named(exact), close: named(close) };
}

describe('close matches', () => {
  test('follow the exact ones, under a heading, and are not counted', async () => {
    const page = await found('q=burner+leaked');
    expect(page).toMatchObject({ count: 1, status: '1 result', exact: ['leaked'] });
    expect(page.close[0]).toBe('leak');
    expect(page.blocks[1]).toMatch(/^<h2.*>Close matches</);
  });

  test.each([
    ['why does my burner keep leaking memory?', 'leak'],
    ['shelves hang while they cool', 'stuck'],
    ['opening the door crashes it', 'panic'],
    ['can I resize an ssc', 'claim'],
    ['ruls', 'rule'],
    ['my fsv rattles', 'valve'],
    ['scaling', 'auto'],
    ['scaled', 'auto'],
    ['Leck', 'german'],
    ['the burnre has a memory problem', 'leak'],
    ['shelf oven-7f9c-x2 is stuck cooling', 'stuck'],
  ])('"%s" leads to its note', async (text, name) => {
    const { exact, close } = await found(q(text));
    expect([exact, close[0]]).toEqual([[], name]);
  });

  test('say which words they have', async () => {
    const [card] = (await found(q('is the burner leaking gas'))).cards;
    expect(card).toMatch(/Has <b>burner, leaking<\/b>.*Lacks gas/);
    expect(card).toMatch(/<mark>leak(ed)?<\/mark>/);
    expect((await found(q('door crashes'))).cards[0]).toMatch(/Has <b>door<.*Another word for <b>crashes</);
  });

  test('keep to phrases, exclusions and filters', async () => {
    expect((await found(q('"memory leak" burners leaking'))).close).toEqual(['leak']);
    expect((await found(q('"leak memory" burners'))).cards).toEqual([]);
    expect((await found(q('burners leaking -memory'))).close).not.toContain('leak');
    expect((await found(`${q('burners leaking')}&kind=cleanup`)).close).toEqual(['leaked']);
  });

  test.each([
    '--max-heats',
    'burner --min-heat',
    '--min-heat=3',
    '--min-heat 3',
    '--max-heat FastCooling',
    'sum(kiln_firing_minutes)',
    'FastCooling',
    '--gates=FastCooling=true',
    'kiln_firing_minutes',
    'spec.door.shelf',
    'CVE-2099-1234',
    'is the memory leak in the burner CVE-2099-1234',
    '#77 burner leak',
    '@nobody',
  ])('are none for the absent identifier in "%s"', async (text) => {
    expect(await found(q(text))).toMatchObject({ count: 0, cards: [], status: 'No results' });
  });
});

describe('what is pasted', () => {
  test.each([
    ['--max-heat=900', 'heat', '--max-heat'],
    ['SlowCooling=true', 'gate', 'SlowCooling'],
    ['--gates=Other=false,SlowCooling=true', 'gate', 'SlowCooling'],
    ['kiln_firing_seconds{door="open", shelf="2"}', 'metric', 'kiln_firing_seconds'],
    ['sum by (le) (rate(kiln_firing_seconds_bucket{door="open"}[5m]))', 'metric', 'kiln_firing_seconds'],
    ['spec.shelves[*].coolingPolicy', 'field', 'coolingPolicy'],
    ['spec.shelves[name="top"].coolingPolicy', 'field', 'coolingPolicy'],
    ['/spec/shelves/0/coolingPolicy', 'field', 'coolingPolicy'],
    ['kiln_firing_seconds_bucket{le="0.5"} 688', 'metric', 'kiln_firing_seconds'],
    ['kiln_firing_seconds {door="open"} > 0.5', 'metric', 'kiln_firing_seconds'],
    ['rate(kiln_firing_seconds[1h30m])', 'metric', 'kiln_firing_seconds'],
    ['rate(kiln_firing_seconds[$interval])', 'metric', 'kiln_firing_seconds'],
    ['{__name__="kiln_firing_seconds"}', 'metric', 'kiln_firing_seconds'],
    ['sum(kiln_firing_seconds_count)', 'metric', 'kiln_firing_seconds'],
    ['--gates SlowCooling=true', 'gate', 'SlowCooling'],
    ['-logtofile', 'log', '-logtofile'],
    [
      'E0612 10:15:02.123456    4711 shelf.go:88] "Shelf is stuck" id="0d2f30f8-b16f-44f4-a588-d4a15befa39f" took=12.5s',
      'stuck',
      'Shelf is stuck',
    ],
    [
      '{"level":"error","ts":"2099-06-12T10:15:02Z","msg":"memory leak","addr":"10.0.0.7:443"}',
      'leak',
      'memory leak',
    ],
    ['Jun 12 10:15:02 oven3 burner[4711]: memory leak', 'leak', 'burner memory leak'],
  ])('%s', async (text, name, searched) => {
    const { exact, close, preface } = await found(q(text));
    expect([...exact, ...close][0]).toBe(name);
    expect(preface).toMatch(new RegExp(`Searched for (the flag )?“${searched}”`));
  });

  test.each(['--max-heat 900', 'maxHeat: 900', 'maxHeat=900'])(
    'the value in "%s" is optional',
    async (text) => {
      expect((await found(q(text))).close).toEqual(['heat']);
    },
  );

  test('of several settings, each card names the one that it has', async () => {
    const { close, cards, preface } = await found(q('--gates=SlowCooling=true,GlazeRule=false why door'));
    expect(preface).toContain('Searched for “SlowCooling” and “GlazeRule” instead');
    expect(cards[close.indexOf('rule')]).toContain('Has <b>GlazeRule</b>');
    expect(cards[close.indexOf('gate')]).toContain('Has <b>SlowCooling</b>');
  });

  test('a filter beside a query of Prometheus still holds', async () => {
    expect((await found(q('rate(kiln_firing_seconds[5m]) kind:cleanup'))).cards).toEqual([]);
  });

  test('a lone dash is a flag if any note has it as one', async () => {
    const { results } = await indexed(
      bookWith(['Added --vent.', 'The vent opens.', 'A vent shuts.', 'Hot.']),
    );
    expect((await results('q=-vent')).exact.sort()).toEqual(['1', '2', '3']);
  });

  test('a dash still excludes a word that is no flag', async () => {
    expect((await found(q('burner -memory'))).exact).toEqual(expect.not.arrayContaining(['leak']));
    expect((await found(q('-memory'))).count).toBe(names.length - 1);
    expect((await found(q('-nosuchflag'))).count).toBe(0);
  });

  test('OR binds its neighbours', async () => {
    expect((await found(q('SlowCooling OR --max-heat'))).exact.sort()).toEqual(['gate', 'heat']);
    expect((await found(q('fixed panic OR sockets OR stuck'))).exact.sort()).toEqual(['panic', 'stuck']);
  });
});

test.each([
  ['内存泄漏', 'chinese'],
  ['"内存泄漏"', 'chinese'],
  ['内存泄漏修复', 'chinese'],
  ['调度器为什么内存泄漏', 'chinese'],
  ['kiln的内存泄漏？', 'chinese'],
  ['メモリリーク', 'japanese'],
  ['メモリがリークする', 'japanese'],
])('"%s" is found whatever the spacing', async (text, name) => {
  const { exact, close, cards } = await found(q(text));
  expect([...exact, ...close][0]).toBe(name);
  expect(cards[0]).toContain('<mark>');
});

test.each(['Table滚动条', 'Table 滚动条', '滚动条Table'])(
  '"%s" is exact with or without a space',
  async (text) => {
    const { results } = await indexed(bookWith(['修复 Table 滚动条。', '修复Table滚动条。', '修复滚动条。']));
    expect((await results(q(text))).exact.sort()).toEqual(['1', '2']);
  },
);

test('the little words of a Chinese question are ignored', async () => {
  const { cards } = await found(q('为什么我的内存泄漏了'));
  expect(cards[0]).toContain('Has <b>内存, 泄漏</b>');
  expect(cards[0]).not.toContain('Lacks');
});

test('a rare form of a common word is not taken for a slip', async () => {
  const { results, suggestions } = await indexed(
    bookWith(['The fan stays on.', ...Array<string>(8).fill('Doors stay shut. Added stats.')]),
  );
  expect((await results(q('door stays open'))).preface).not.toContain('stats');
  expect(await suggestions('q=stays')).toBe('');
});

describe('suggestions', async () => {
  const notes = [
    ...['1', '2', '3'].map((pr) => note(pr, 'The scheduler waits.', { sigs: ['node'] })),
    note('4', 'The schedular waits.'),
    note('5', 'The old style is gone.', { actionRequired: true }),
    note('6', 'Updated burner to 2.5.1.'),
  ];
  const { results, suggestions } = await indexed(bookOf([release('v1.0.0', notes)]));

  test('are made for a word that only a misspelt note has', async () => {
    expect((await results('q=schedular')).exact).toEqual(['4']);
    expect(await suggestions('q=schedular')).toContain('>scheduler</a>');
    expect(await suggestions('q=scheduler')).toBe('');
  });

  test("mend a filter's value, wherever it was set", async () => {
    expect(await suggestions(q('waits sig:nod'))).toContain('href="/search/?q=waits+sig%3Anode"');
    expect(await suggestions('sig=ndoe')).toContain('href="/search/?sig=node"');
  });

  test.each([
    ['sgi:node', 'sig:node'],
    ['action:yes', 'action:required'],
    ['registry.example/burner:v2.5.1', 'burner v2.5.1'],
    ['schedulr', 'scheduler'],
  ])('offer for "%s" only "%s"', async (typed, offered) => {
    expect((await suggestions(q(typed))).replace(/<.*?>/g, '')).toBe(`Did you mean ${offered}?`);
  });

  test('lead from "breaking" to the action filter', async () => {
    expect((await results('q=breaking')).preface).toContain('href="/search/?action=required"');
    expect(await suggestions('q=breaking+style')).toContain('>action:required style</a>');
  });

  test('take the quotes off a phrase that is nowhere', async () => {
    expect(await suggestions(q('"waits scheduler"'))).toContain('>waits scheduler</a>');
  });

  test('keep their accents', async () => {
    expect(await site.suggestions('q=menue')).toContain('>Menü</a>');
  });
});
