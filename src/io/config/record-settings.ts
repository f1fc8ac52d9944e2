import { z } from 'zod';
import { CREDITED, type RecordKind } from '../../core/records/settings';
import { settings, text, webAddress } from './fields';

const name = (example: string): z.ZodString => text(`must be some text, such as "${example}".`);

/** One name needs no brackets around it. */
const names = (example: string): z.ZodType<string[]> =>
  z.preprocess((value) => [value ?? []].flat(), z.array(name(example)));

const component = z.preprocess(
  (value) => (typeof value === 'string' ? { name: value } : value),
  settings(
    { name: name('etcd'), aliases: names('golang').default([]), except: names('etcd client').default([]) },
    'name: etcd',
  ),
);

const credit = settings(
  {
    name: name('The Project Authors'),
    url: webAddress('https://github.com/owner/records').optional(),
    license: name('CC BY 4.0').optional(),
    licenseUrl: webAddress('https://creativecommons.org/licenses/by/4.0/').optional(),
    link: webAddress('https://example.com/proposals/{id}').optional(),
  },
  'name: The Project Authors',
);

const credits = Object.fromEntries(CREDITED.map((kind) => [kind, credit])) as Record<
  RecordKind,
  typeof credit
>;

/** The schema of each of the `RecordSettings`. */
export const recordSettings = {
  components: z.array(component, 'must be a list, such as [Go, etcd].'),
  ownPackages: names('example.com/project/server'),
  credits: settings(credits, 'gates: { name: The Project Authors }').partial(),
};
