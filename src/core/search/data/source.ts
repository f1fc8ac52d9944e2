/** Where the files of a search's data folder come from: a host, or the command line's cache. */
export interface Source {
  /** Rejects when the file cannot be had. */
  read(file: string): Promise<Uint8Array<ArrayBuffer>>;
  /** Loads a file as a JavaScript module. */
  import(file: string): Promise<unknown>;
}

/** A file in gzip is unpacked, unless its host has had the browser do that with `Content-Encoding: gzip`. */
export async function readUnpacked(source: Source, file: string): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = await source.read(file);
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

export const readJson = async <Value>(source: Source, file: string): Promise<Value> =>
  JSON.parse(new TextDecoder().decode(await readUnpacked(source, file))) as Value;
