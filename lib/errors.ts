/** A refusal as a client is told it. `field` names the input at fault, as a dotted path. */
export interface Problem {
  code: string;
  message: string;
  field?: string;
}

const STATUSES = {
  malformed: 400,
  signedOut: 401,
  forbidden: 403,
  missing: 404,
  wrongMethod: 405,
  conflict: 409,
  tooLarge: 413,
  illegal: 422,
  tooMany: 429,
  broken: 500,
  unavailable: 503,
} as const;

/** A request that the club turns down. Thrown in a transaction, it undoes all of it. */
export class Refused extends Error {
  readonly status: number;

  constructor(
    kind: keyof typeof STATUSES,
    readonly problem: Problem,
    readonly retryAfterSeconds?: number,
  ) {
    super(problem.message);
    this.status = STATUSES[kind];
  }
}

/** One sentence for the host, printed without a stack. */
export class StartupError extends Error {}

function rootOf(error: unknown): unknown {
  return error instanceof Error && error.cause instanceof Error ? rootOf(error.cause) : error;
}

export function codeOf(error: unknown): string | undefined {
  const root = rootOf(error);
  return root instanceof Error && "code" in root ? String(root.code) : undefined;
}

/** The innermost message. A query error's outer one lists its parameters, which may be secret. */
export function causeOf(error: unknown): string {
  const root = rootOf(error);
  return (root instanceof Error ? root.message : String(root)) || (codeOf(error) ?? "no cause given");
}
