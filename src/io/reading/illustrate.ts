// Finishes the HTML of notes with what the parser has no means for: images from disk, and coloured code.
import { IMAGE_MARK } from '../../core/images';
import type { ParsedFile } from '../../core/parsed';
import { isInside } from '../folders';
import type { ProjectMaterial } from './assemble-library';
import type { Attachments } from './branding';
import { hasCode, loadHighlighter } from './highlight';
import { findImages, type Image, type ImageRequest } from './images';

export interface Illustrations {
  requests: ImageRequest[];
  /** The answer to each request. A reading is out of date when one has changed. */
  images: (Image | null)[];
}

const holdersIn = ({ releases }: ParsedFile): { html: string }[] =>
  releases.flatMap(({ notes, prose }) => [...notes, ...prose]);

async function highlightCode(holders: { html: string }[]): Promise<void> {
  const withCode = holders.filter(({ html }) => hasCode(html));
  if (withCode.length === 0) return;
  const highlight = await loadHighlighter();
  for (const holder of withCode) holder.html = highlight(holder.html);
}

/** Changes the parsed files in place, and adds their images to `attachments`. */
export async function illustrate(
  materials: ProjectMaterial[],
  pathOf: Map<ParsedFile, string>,
  attachments: Attachments,
): Promise<Illustrations> {
  await highlightCode(materials.flatMap(({ files }) => files.flatMap(holdersIn)));
  const marked = materials.flatMap(({ name, files, paths }) =>
    files.flatMap((file) => {
      const changelog = pathOf.get(file) ?? '';
      const given = paths.find((each) => isInside(changelog, each)) ?? changelog;
      const folder = materials.length > 1 ? `${name}/` : '';
      return holdersIn(file)
        .filter(({ html }) => html.includes('data-image'))
        .map((holder) => ({ holder, changelog, given, folder }));
    }),
  );
  const requests = marked.flatMap(({ holder, changelog, given }) =>
    [...holder.html.matchAll(IMAGE_MARK)].map(([, address = '']) => ({
      address: decodeURIComponent(address),
      changelog,
      given,
    })),
  );
  const images = await findImages(requests);
  const answers = images.values();
  for (const { holder, folder } of marked)
    holder.html = holder.html.replace(IMAGE_MARK, (_mark, _address, alt, _width, _height, standIn) => {
      const image = answers.next().value;
      if (!image) return String(standIn);
      attachments[folder + image.sitePath] = { file: image.file };
      return `<span data-image="${image.sitePath}" data-alt="${alt}" data-size="${image.width}x${image.height}">${standIn}</span>`;
    });
  return { requests, images };
}
