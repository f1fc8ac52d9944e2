import { expect, it } from 'vitest';
import { read } from './support';

const dated = (...dates: string[]) =>
  read(dates.map((date, at) => `## 1.${dates.length - at}.0 - ${date}\n- Ropes hold\n`).join('\n'));

it.each([
  '2024–06–07',
  '20240607',
  'Fri Jun  7 10:00:00 UTC 2024',
  '7 juin 2024',
  '7. Juni 2024',
  '7 de junio de 2024',
  '7 июня 2024 г.',
  '2024년 6월 7일',
  '2024年6月7日',
])('reads %j in a heading and under it', (date) => {
  expect(dated(date)).toMatchObject({ release: { date: '2024-06-07', prose: [] }, faults: [] });
  expect(read(`## 1.0.0\n\n${date}\n\n- Ropes hold`).release).toMatchObject({
    date: '2024-06-07',
    prose: [],
  });
});

it.each(['24/09/27', '2024-06', 'June 2024', '7 Brumaire 2024', '2024-06-077'])(
  'gives %j no date, and a warning',
  (date) =>
    expect(dated(date)).toMatchObject({
      release: { date: null },
      faults: [{ line: 1, message: expect.stringContaining(date) }],
    }),
);

it('finds which number is the year by the order of the releases', () => {
  expect(dated('24/09/03', '24/05/27', '23/11/12', '23/03/25', '22/10/01', '22/02/20').release.date).toBe(
    '2024-09-03',
  );
  expect(dated('03/09/24', '27/05/24', '12/11/23', '25/03/23', '01/10/22', '20/02/22').release.date).toBe(
    '2024-09-03',
  );
});

it.each(['YYYY-MM-DD', '2025-??-??', '[xx XXX xxxx]'])(
  'takes %j on the newest release for "not yet"',
  (blank) => {
    expect(dated(blank, '2024-06-07')).toMatchObject({
      versions: ['unreleased', 'v1.1.0'],
      notes: [{ topic: 'Planned for v1.2.0' }, {}],
    });
    expect(dated('2024-06-07', blank).versions).toEqual(['v1.2.0', 'v1.1.0']);
  },
);
