import { resolve } from "node:path";
import { z } from "zod";
import { StartupError } from "./errors";

function wholeNumber(min: number, max: number): z.ZodType<number> {
  return z.coerce.number(`a whole number from ${min} to ${max}`).int().min(min).max(max);
}

const onOrOff = z.stringbool("on or off");

const schema = z.object({
  PORT: wholeNumber(0, 65535).default(3000),
  HOST: z.string().default("127.0.0.1"),
  DATA_DIR: z
    .string()
    .default("data")
    .transform((folder) => resolve(/* turbopackIgnore: true */ folder)),
  DATABASE_URL: z
    .url({ protocol: /^postgres(ql)?$/, error: "an address like postgres://user:password@host/database" })
    .optional(),
  AUTH_SECRET: z.string().optional(),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: "an address like https://club.example.org" })
    .transform((url) => new URL(url).origin)
    .optional(),
  TRUST_PROXY: onOrOff.default(false),
  RATE_LIMITS: onOrOff.default(true),
  LEADERBOARD_MATCHES: wholeNumber(1, 1000).default(5),
  LEADERBOARD_OPPONENTS: wholeNumber(1, 1000).default(3),
});

export type Settings = z.infer<typeof schema>;

export function readSettings(env: Record<string, string | undefined>): Settings {
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value));
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new StartupError(`The setting ${String(issue?.path[0])} must be ${issue?.message}.`);
}

let cached: Settings | undefined;

export function settings(): Settings {
  return (cached ??= readSettings(process.env));
}
