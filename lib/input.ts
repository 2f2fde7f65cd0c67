import type { z } from "zod";
import { Refused } from "./errors";

/** Says where the fault is whenever a schema has no sentence of its own for it. */
function describeIssue(issue: z.core.$ZodRawIssue, within: string[]): string {
  const path = [...within, ...(issue.path ?? [])].join(".");
  const subject = path ? `"${path}"` : "The request";
  if (issue.code === "unrecognized_keys") {
    return `${subject} has an unknown field, ${JSON.stringify(issue.keys[0]?.slice(0, 40))}.`;
  }
  if (issue.input === undefined) return `${subject} is missing.`;
  if (issue.code === "invalid_type") return `${subject} must be of type ${issue.expected}.`;
  if (issue.code === "invalid_value") return `${subject} must be one of: ${issue.values.join(", ")}.`;
  return `${subject} is not valid.`;
}

/** Checks input from outside. `field` is where in the request it was found. */
export function parseInput<T>(schema: z.ZodType<T>, input: unknown, field?: string): T {
  const within = field ? [field] : [];
  const result = schema.safeParse(input, { error: (issue) => describeIssue(issue, within) });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Refused("illegal", {
    code: "invalid_input",
    message: issue?.message ?? "The request is not valid.",
    field: [...within, ...(issue?.path ?? [])].join(".") || undefined,
  });
}

/** A form sends the filters that were left alone as empty. */
export function parseFilters<T>(schema: z.ZodType<T>, query: Record<string, unknown>): T {
  return parseInput(schema, Object.fromEntries(Object.entries(query).filter(([, value]) => value !== "")));
}
