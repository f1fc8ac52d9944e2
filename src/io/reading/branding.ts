import fs from 'node:fs';
import path from 'node:path';
import type { ProjectConfig } from '../../core/config';
import type { Branding } from '../../core/library';
import { hashedAssetPath } from '../assets';

/** The publisher's files that a site serves as they are, by their path from its root. */
export type Attachments = Record<string, { file: string } | { text: string }>;

export const contentOf = (attachment: Attachments[string]): string | Uint8Array =>
  'file' in attachment ? fs.readFileSync(attachment.file) : attachment.text;

/** The publisher's own stylesheet, and then the accent. */
export const brandCssOf = ({ stylesheet, accent }: ProjectConfig): string =>
  [stylesheet && fs.readFileSync(stylesheet, 'utf8'), accent && `:root{--changebook-accent:${accent}}`]
    .filter(Boolean)
    .join('\n');

/** `folder` is the project's own in the site: empty, or with a closing slash. */
export function brandingOf(config: ProjectConfig, folder: string, attachments: Attachments): Branding {
  const attach = (name: string, attachment: Attachments[string]): string => {
    attachments[name] = attachment;
    return name;
  };
  const { logo, links } = config;
  const css = brandCssOf(config);
  return {
    logo: logo ? attach(`${folder}logo${path.extname(logo).toLowerCase()}`, { file: logo }) : null,
    stylesheet: css ? attach(hashedAssetPath('brand', css, '.css'), { text: css }) : null,
    links: { header: links?.header ?? [], footer: links?.footer ?? [] },
  };
}
