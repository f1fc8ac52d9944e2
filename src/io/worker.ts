// The jobs that `withWorkers` can run.
export { parseBytes } from './parse-bytes';
export { writeSearchIndex } from './search/write-index';
