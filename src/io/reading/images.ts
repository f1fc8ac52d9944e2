// The images that notes refer to and that may be published with them.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { digest } from '../digest';
import { isInside } from '../folders';
import { ignoringIn, type Ignoring } from '../git-ignored';

export interface ImageRequest {
  /** As the note writes it. */
  address: string;
  changelog: string;
  /** The PATH that the changelog was found by. */
  given: string;
}

export interface Image {
  file: string;
  /** From the project's own address. It changes with the content. */
  sitePath: string;
  width: number;
  height: number;
}

const MOST_BYTES = 10_000_000;

/** By the first bytes, so that no other reader of image-size runs. SVG is left out because it can hold a script. */
const SIGNATURE = /^(?:\x89PNG|\xff\xd8\xff|GIF8|RIFF[^]{4}WEBP)/;

/** What git ignores in each folder that was asked about, since asking it takes a process. */
class IgnoredFiles {
  readonly #byFolder = new Map<string, Ignoring>();

  has(file: string, root: string): boolean {
    let [folder, above]: [string, Ignoring | undefined] = [root, undefined];
    for (const name of path.relative(root, file).split(path.sep)) {
      const key = root + path.delimiter + folder;
      above = this.#byFolder.get(key) ?? ignoringIn(folder, above);
      this.#byFolder.set(key, above);
      folder = path.join(folder, name);
      if (above.isIgnored(folder === file ? file : folder + path.sep)) return true;
    }
    return false;
  }
}

/** The real file, if it lies in the input's folder. Throws if there is none. */
function locate({ address, changelog, given }: ImageRequest, ignored: IgnoredFiles): string | null {
  const folder = given === changelog ? path.dirname(given) : given;
  const url = address.startsWith('/')
    ? new URL(`.${address}`, pathToFileURL(folder + path.sep))
    : new URL(address, pathToFileURL(changelog));
  if (!isInside(fileURLToPath(url), folder)) return null;
  const [file, root] = [fs.realpathSync(fileURLToPath(url)), fs.realpathSync(folder)];
  const stats = fs.statSync(file);
  const isFit = isInside(file, root) && stats.isFile() && stats.size <= MOST_BYTES;
  return isFit && !ignored.has(file, root) ? file : null;
}

/** An answer for each request. One that is null leaves its note with a link, as for an image on another site. */
export async function findImages(requests: ImageRequest[]): Promise<(Image | null)[]> {
  if (requests.length === 0) return [];
  const { imageSize } = await import('image-size');
  const ignored = new IgnoredFiles();
  return requests.map((request) => {
    try {
      const file = locate(request, ignored);
      const bytes = file ? fs.readFileSync(file) : null;
      if (!file || !bytes || !SIGNATURE.test(bytes.toString('latin1', 0, 12))) return null;
      const { width, height, type } = imageSize(bytes);
      return { file, sitePath: `images/${digest(bytes).slice(0, 16)}.${type}`, width, height };
    } catch {
      // The file is missing, unreadable or damaged.
      return null;
    }
  });
}
