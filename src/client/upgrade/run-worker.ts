/** Gives one job to a worker of its own, which ends with the job or when `signal` says so. */
export async function runWorker<Result>(
  address: string,
  job: unknown,
  signal?: AbortSignal,
): Promise<Result> {
  const worker = new Worker(address, { type: 'module' });
  return new Promise<Result>((resolve, reject) => {
    worker.addEventListener('message', ({ data }: MessageEvent<Result>) => resolve(data));
    worker.addEventListener('error', () => reject(new Error(`${address} did not run.`)));
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}
