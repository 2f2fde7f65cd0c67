import { Unreadable } from "./read-fault";

const SAVE_AS_CSV = "Save or export the maze as CSV.";

/** How files begin, a character to a byte. */
const SIGNATURES: [string, string][] = [
  ["PK\x03\x04", "a workbook or ZIP archive (.xlsx, .ods, .numbers, .zip)"],
  ["\xd0\xcf\x11\xe0", "an old Excel or Office file (.xls)"],
  ["%PDF-", "a PDF document"],
  ["{\\rtf", "a rich text document (.rtf)"],
  ["\x89PNG", "a PNG picture"],
  ["\xff\xd8\xff", "a JPEG picture"],
  ["GIF8", "a GIF picture"],
  ["\x1f\x8b", "a gzip archive"],
  ["\x93NUMPY", "a NumPy array (.npy)"],
];

export function refuseOtherFormats(bytes: Uint8Array): void {
  const opening = String.fromCharCode(...bytes.subarray(0, 8));
  const known = SIGNATURES.find(([signature]) => opening.startsWith(signature));
  if (known) throw new Unreadable(`This is ${known[1]}, not CSV text. ${SAVE_AS_CSV}`);
}

export function refuseBinary(text: string): void {
  if (/[\0-\x08\x0e-\x19\x1c-\x1f]/.test(text)) {
    throw new Unreadable(`This is binary data, not CSV text. ${SAVE_AS_CSV}`);
  }
}
