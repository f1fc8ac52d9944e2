// Pagefind needs a list of all records before its first answer. The browser writes that list from one byte a
// record, which is a seventh of the download.

/** Ranking needs no more of a record's length than its nearest power of this, and few values compress well. */
const LENGTH_STEP = 1.6;
const LONGEST = 0xffff;

/** A record's number of tokens, as one byte. */
export const gradeOf = (length: number): number => Math.round(Math.log(length) / Math.log(LENGTH_STEP));

/** The first byte of each kind of CBOR item. That of a short array or text has its length added. */
const CBOR = { array: 0x80, longArray: 0x9a, text: 0x60, uint16: 0x19 };
const MOST_BYTES_A_ROW = 16;

/**
 * `[version, [[name, length, group], …], chunks, filters, sorts, fields]`, with a record's number for its name.
 * Written directly, because a general encoder takes nine times as long, and the first search waits for it.
 */
export function pageListOf(grades: Uint8Array): Uint8Array {
  const bytes = new Uint8Array((grades.length + 1) * MOST_BYTES_A_ROW);
  const view = new DataView(bytes.buffer);
  bytes.set([CBOR.array + 6, CBOR.text, CBOR.longArray]);
  view.setUint32(3, grades.length);
  let at = 7;
  grades.forEach((grade, record) => {
    const name = String(record);
    bytes[at++] = CBOR.array + 3;
    bytes[at++] = CBOR.text + name.length;
    for (let digit = 0; digit < name.length; digit++) bytes[at++] = name.charCodeAt(digit);
    bytes[at++] = CBOR.uint16;
    view.setUint16(at, Math.min(Math.ceil(LENGTH_STEP ** grade), LONGEST));
    bytes[at + 2] = CBOR.text;
    at += 3;
  });
  return bytes.fill(CBOR.array, at, at + 4).subarray(0, at + 4);
}
