import type { Source } from '../../core/search/data/source';

/** Gives the engine files that are already in memory. */
export function memorySource(contentOf: (file: string) => string | Uint8Array | undefined): Source {
  const read = async (file: string): Promise<Buffer<ArrayBuffer>> => {
    const content = contentOf(file);
    if (content === undefined) throw new Error(`The search index has no ${file}.`);
    return Buffer.from(content);
  };
  return {
    read,
    import: async (file) =>
      import(/* @vite-ignore */ `data:text/javascript;base64,${(await read(file)).toString('base64')}`),
  };
}
