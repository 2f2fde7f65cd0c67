import pino from "pino";
import { causeOf, codeOf } from "./errors";
import { onePerProcess } from "./process-wide";

/** Leaves out the outer message, where a failed query lists its parameters. */
export function describeError(error: unknown): object {
  const stack = error instanceof Error ? error.stack?.replace(error.message, "") : undefined;
  return { cause: causeOf(error), code: codeOf(error), stack };
}

export const log = onePerProcess("log", () =>
  pino({ base: null, timestamp: pino.stdTimeFunctions.isoTime, serializers: { error: describeError } }),
);
