/** The largest file that is read. Kubernetes' largest is 0.5 MB. */
export const MAX_FILE_BYTES = 16_000_000;
