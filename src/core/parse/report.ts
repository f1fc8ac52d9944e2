import type { Diagnostic } from '../diagnostics';
import type { Source } from '../model';

/** Input past one of the limits. It ends the reading of its file. */
export class LimitError extends Error {
  readonly line: number;

  constructor(line: number, message: string) {
    super(message);
    this.line = line;
  }
}

/** Collects the diagnostics of one file. */
export class Report {
  readonly file: string;
  readonly #diagnostics: Diagnostic[] = [];

  #lineInFile = (line: number): number => line;

  constructor(file: string) {
    this.file = file;
  }

  /** For text that was unpacked from the file, and so has lines of its own. */
  mapLines(lineInFile: (line: number) => number): void {
    this.#lineInFile = lineInFile;
  }

  at(line: number): Source {
    return { file: this.file, line: this.#lineInFile(line) };
  }

  error(line: number, message: string): void {
    this.#diagnostics.push({ level: 'error', ...this.at(line), message });
  }

  warn(line: number, message: string): void {
    this.#diagnostics.push({ level: 'warning', ...this.at(line), message });
  }

  skip(line: number, endLine: number, message: string): void {
    this.#diagnostics.push({
      level: 'skipped',
      ...this.at(line),
      message,
      ...(this.#lineInFile(endLine) > this.#lineInFile(line) && { endLine: this.#lineInFile(endLine) }),
    });
  }

  /** Skips all of the file. Whatever was found wrong with its parts no longer matters. */
  skipFile(endLine: number, message: string): void {
    this.#diagnostics.length = 0;
    this.skip(1, endLine, message);
  }

  /** Skips all of a file that looks like notes, because it may not be meant for the public. */
  withhold(endLine: number, reason: string): void {
    this.skipFile(endLine, `left out, because ${reason}`);
    for (const diagnostic of this.#diagnostics) diagnostic.isWithheld = true;
  }

  get diagnostics(): Diagnostic[] {
    return this.#diagnostics.toSorted((a, b) => a.line - b.line);
  }
}

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

/** A piece of the input, short enough for a message. */
export const quoted = (text: string): string => `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
