/** Where the files of the manifest's folder come from. */
export interface Source {
  fetch(file: string): Promise<Response>;
  import(file: string): Promise<unknown>;
}

export async function download(source: Source, file: string): Promise<Response> {
  const response = await source.fetch(file);
  if (!response.ok) throw new Error(`${file} answered ${response.status}.`);
  return response;
}

export async function downloadGzip(source: Source, file: string): Promise<Response> {
  const { body } = await download(source, file);
  return new Response(body?.pipeThrough(new DecompressionStream('gzip')));
}
