/** Where the files of a search's data folder come from: a host, or the command line's cache. */
export interface Source {
  /** Rejects when the file cannot be had. */
  read(file: string): Promise<Uint8Array<ArrayBuffer>>;
  /** Loads a file as a JavaScript module. */
  import(file: string): Promise<unknown>;
}

export const readJson = async <Value>(source: Source, file: string): Promise<Value> =>
  JSON.parse(new TextDecoder().decode(await source.read(file))) as Value;
