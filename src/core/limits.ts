/** The largest file that is read. Kubernetes' largest is 0.5 MB. */
export const MAX_FILE_BYTES = 16_000_000;

/** Kubernetes' longest file has 5,000 lines. */
export const MAX_FILE_LINES = 200_000;

/** The work that one file's notes may take, as parse/markdown/effort.ts counts it. */
export const MAX_FILE_EFFORT = 17_000_000;

// The Markdown parser takes quadratic time over one list or paragraph, so it is given a note at a time,
// and these limits bound what a note can cost.

/** The size of one note, advisory, paragraph, table or code block. */
export const MAX_NOTE_CHARACTERS = 100_000;
export const MAX_NOTE_LINES = 2_000;

/** Brackets, asterisks and other marks that open or close inline Markdown, in one paragraph. */
export const MAX_PARAGRAPH_MARKS = 2_000;

export const MAX_TABLE_COLUMNS = 50;

/** Lists, quotes, emphasis and HTML elements within one another. */
export const MAX_NESTING = 40;
