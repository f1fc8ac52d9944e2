import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import type { ProjectConfig } from '../../core/config';
import { CREDENTIALS, NO_CREDENTIALS, settings, text } from './fields';

type Appearance = Required<Pick<ProjectConfig, 'logo' | 'accent' | 'stylesheet' | 'links'>>;

const IMAGE = /\.(svg|png|jpe?g|webp|avif|gif|ico)$/i;

const link = settings(
  {
    label: text('must be the words of the link, such as "Docs".'),
    href: text('must be a web address, or a path such as /docs/.', (href) =>
      /^(https?:\/\/|mailto:|\/(?![/\\]))\S*$/i.test(href),
    ).refine((href) => !CREDENTIALS.test(href), NO_CREDENTIALS),
  },
  'label: Docs',
);
const links = z.array(link, 'must be a list. Start each link with "- label: ".');

/** The schema of each setting that decides how a site looks. Files are found from `folder`. */
export function appearanceSettings(folder: string): {
  [Key in keyof Appearance]: z.ZodType<Appearance[Key]>;
} {
  // The real name is tested too, or a link could publish a file of any kind.
  const publishedFile = (noun: string, name: RegExp, remedy: string): z.ZodType<string> =>
    text(remedy, (file) => name.test(file))
      .transform((file) => path.resolve(folder, file))
      .refine(
        (file) => fs.existsSync(file) && fs.statSync(file).isFile() && name.test(fs.realpathSync(file)),
        `names no ${noun} file. Give its path from the folder of this configuration.`,
      );
  return {
    logo: publishedFile('image', IMAGE, 'must be an SVG, PNG, JPEG, WebP, AVIF, GIF or ICO file.'),
    accent: text(
      'must be a colour in quotes, such as "#326ce5". Without them, YAML takes # for a comment.',
      (colour) => /^#?([\da-f]{3}){1,2}$/i.test(colour),
    ).transform((colour) => {
      const digits = colour.replace('#', '').toLowerCase();
      return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
    }),
    stylesheet: publishedFile('CSS', /\.css$/i, 'must be a CSS file, such as theme.css.'),
    links: settings({ header: links, footer: links }, 'header: [{ label: Docs, href: /docs/ }]').partial(),
  };
}
