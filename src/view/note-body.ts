import { IMAGE_MARK } from '../core/images';
import { sanitised, type SafeHtml } from './html';

/** The HTML of a note or of prose, with the images that the site holds. `base` is the project's address. */
export function noteBody({ html }: { html: string }, base: string): SafeHtml {
  const image = (_mark: string, path: string, alt: string, width?: string, height?: string): string =>
    `<img src="${base.replaceAll('"', '%22')}${path}" alt="${alt}" width="${width}" height="${height}" loading="lazy">`;
  return sanitised({ html: html.includes('data-image') ? html.replace(IMAGE_MARK, image) : html });
}
