import { SIZE } from "../grid";
import { isFilled, type Field, type Row } from "./read-field";

/** So many numbers in a run go past the highest code, and cannot be part of a maze. */
const SHORTEST_RUN = SIZE - 1;
const LONGEST_LABEL = 24;

/** A label as its pattern and its position: `col3` is the third of `col#`. */
function ordinalOf({ text, number }: Field): { pattern: string; position: number } | null {
  if (number !== null) return { pattern: "#", position: number };
  if (/^[a-z]$/i.test(text)) return { pattern: "a", position: text.charCodeAt(0) };
  const digits = text.length > LONGEST_LABEL ? null : /\d+/.exec(text);
  return digits && { pattern: text.replace(/\d+/, "#"), position: Number(digits[0]) };
}

function follows(before: Field | undefined, field: Field, step: number): boolean {
  const [a, b] = [before && ordinalOf(before), ordinalOf(field)];
  return Boolean(a && b && a.pattern === b.pattern && a.position + step === b.position);
}

/** The fields that count up or down one by one, for long enough to be labels. */
function countingRuns(fields: Field[]): Field[] {
  return [1, -1].flatMap((step) => {
    const runs: Field[][] = [];
    for (const field of fields) {
      const run = runs.at(-1);
      if (run && follows(run.at(-1), field, step)) run.push(field);
      else runs.push([field]);
    }
    return runs.filter((run) => run.length >= SHORTEST_RUN).flat();
  });
}

/** A..J, 0..9, 1..10, V1..V10 and the like. */
export function isHeader({ fields }: Row): boolean {
  return countingRuns(fields).length > 0;
}

/** The fields of index columns, which label rows as a header labels columns. */
export type Labels = ReadonlySet<Field>;

export function rowLabels(rows: Row[]): Labels {
  const columns: Field[][] = [];
  for (const { fields } of rows) {
    for (const field of fields.filter(isFilled)) (columns[field.column] ??= []).push(field);
  }
  return new Set(columns.flatMap(countingRuns));
}

/** A row's filled fields, without its label. */
export function contentsOf({ fields }: Row, labels: Labels): Field[] {
  return fields.filter((field) => isFilled(field) && !labels.has(field));
}
