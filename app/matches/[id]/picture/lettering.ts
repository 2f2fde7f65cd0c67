import { readFile } from "node:fs/promises";
import { join } from "node:path";

const FONT = "@fontsource/fraunces/files/fraunces-latin-600-normal.woff";

export async function pictureFonts(): Promise<{ name: string; data: Buffer }[]> {
  // Node's own resolver, not the bundler's: in an installed package the font is not under our folder.
  const { createRequire } = process.getBuiltinModule("node:module");
  const file = createRequire(join(process.env.DUELLING_CLUB_ROOT ?? "", "package.json")).resolve(FONT);
  return [{ name: "Fraunces", data: await readFile(/* turbopackIgnore: true */ file) }];
}

/** For a letter that the font lacks, the renderer would send the text to an outside font service. */
export function drawable(name: string, otherwise: string): string {
  const plain = [...name]
    .map((letter) => (letter <= "ÿ" ? letter : letter.normalize("NFD").replace(/\p{M}/gu, "")))
    .join("");
  return /^[ -~À-ÿ’]+$/.test(plain) ? plain : otherwise;
}
