import type { MazeError } from "./check";

export interface Place {
  line: number;
  column: number;
}

/** Thrown inside the reader, and returned by it as a `MazeError`. */
export class Unreadable extends Error {
  readonly fault: MazeError;

  constructor(cause: string, place?: Place) {
    super(place ? `Line ${place.line}, column ${place.column}: ${cause}` : cause);
    this.fault = { message: this.message, ...(place && { line: place.line, column: place.column }) };
  }
}
