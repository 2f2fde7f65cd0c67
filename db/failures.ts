import { codeOf } from "@/lib/errors";

// The socket's and the driver's words for a lost server, and PostgreSQL's classes for the same.
const OUTAGE = /^(E(CONN|PIPE|TIMEDOUT|NOTFOUND|HOSTUNREACH|AI_AGAIN)|CONNECT|QUEUE_TIMEOUT|08|57P|53)/;

export function isUniqueViolation(error: unknown): boolean {
  return codeOf(error) === "23505";
}

export function isOutage(error: unknown): boolean {
  return OUTAGE.test(codeOf(error) ?? "");
}
