/**
 * An image in a note's HTML. The mark wraps a link or words that stand in wherever the image cannot be shown,
 * because a note is read before the site's address is known. The parser gives it the path as written, encoded.
 * Reading then drops the mark, or gives it the path in the site and a size.
 *
 * Its groups: path, alternative text, width, height, and what stands in.
 */
export const IMAGE_MARK =
  /<span data-image="([^"]*)" data-alt="([^"]*)"(?: data-size="(\d+)x(\d+)")?>(.*?)<\/span>/gs;
