import { range } from "../../lists";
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

function decodeUtf32(bytes: Uint8Array, littleEndian: boolean): string {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return range(Math.floor(bytes.length / 4))
    .map((index) => words.getUint32(index * 4, littleEndian))
    .map((point) => (point > 0x10ffff ? "\0" : String.fromCodePoint(point)))
    .join("");
}

/** A maze is mostly ASCII, so the places of its zero bytes tell the wide encodings apart, marked or not. */
export function decode(bytes: Uint8Array): string {
  const zeroes = range(4).map((place) => {
    const count = bytes.filter((byte, index) => byte === 0 && index % 4 === place).length;
    return count > bytes.length / 8 ? "0" : "x";
  });
  switch (zeroes.join("")) {
    case "x000":
      return decodeUtf32(bytes, true);
    case "000x":
      return decodeUtf32(bytes, false);
    case "x0x0":
      return new TextDecoder("utf-16le").decode(bytes);
    case "0x0x":
      return new TextDecoder("utf-16be").decode(bytes);
  }
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Code pages agree on digits and separators, so any one of them reads the maze rightly.
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
