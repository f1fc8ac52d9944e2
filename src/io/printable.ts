/** A changelog or a file's name must not be able to move the cursor or retitle the terminal. */
export const printable = (text: string): string => text.replace(/(?![\n\t])\p{Cc}/gu, '\uFFFD');
