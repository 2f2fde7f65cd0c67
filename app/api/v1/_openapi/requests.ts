import { z } from "zod";
import { GAME_IDS } from "@/lib/games/catalogue";
import type { Game } from "@/lib/games/game";
import { GAMES } from "@/lib/games/registry";
import type { Operation } from "../endpoint";
import { capital, ref, type Schema } from "./shapes";

/** The parts of a request that the match's own game parses. */
const BY_GAME: Record<string, (game: Game) => z.ZodType> = {
  Options: ({ optionsSchema }) => optionsSchema,
  Move: ({ moveSchema }) => moveSchema,
  Entrant: ({ entrantSchema, optionsSchema }) =>
    entrantSchema({ options: optionsSchema.parse({}), seat: 0, rated: false, house: null }),
};

const LEFT_TO_GAME: Record<string, Schema> = {
  options: ref("GameOptions"),
  move: ref("GameMove"),
  entrant: ref("GameEntrant"),
  entrants: { type: "array", items: ref("GameEntrant") },
};

function inputOf(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  const { $schema: _dialect, ...input } = z.toJSONSchema(schema, {
    io: "input",
    // Zod bounds every whole number by what JavaScript can hold, which tells a reader nothing.
    override({ jsonSchema }) {
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return input;
}

/** A component for each game, and one, such as `GameMove`, that is any of them. */
export function forEachGame(
  part: string,
  schemaOf: (game: (typeof GAME_IDS)[number]) => Schema,
): Record<string, Schema> {
  const each = GAME_IDS.map((game) => [capital(game) + part, schemaOf(game)] as const);
  return { ...Object.fromEntries(each), [`Game${part}`]: { anyOf: each.map(([name]) => ref(name)) } };
}

export function gameRequests(): Record<string, Schema> {
  const parts = Object.entries(BY_GAME).map(([part, of]) =>
    forEachGame(part, (game) => inputOf(of(GAMES[game]))),
  );
  return Object.assign({}, ...parts);
}

/** Schemas that each read their own fields of one object. */
function merged(schemas: z.ZodType[]): z.core.JSONSchema.BaseSchema {
  const inputs = schemas.map(inputOf);
  if (inputs.length === 1) return { ...inputs[0] };
  const properties = Object.assign({}, ...inputs.map((input) => input.properties));
  return { type: "object", properties, required: inputs.flatMap(({ required }) => required ?? []) };
}

export function requestBodyOf({ body, file }: Operation): Schema | undefined {
  if (file) return { required: true, content: { [file]: { schema: { type: "string" } } } };
  if (!body) return undefined;
  const schema = merged(body);
  for (const [name, part] of Object.entries(LEFT_TO_GAME))
    if (schema.properties?.[name]) schema.properties[name] = part;
  const required = body.some((one) => !one.safeParse(undefined).success);
  return { required, content: { "application/json": { schema } } };
}

export function parametersOf(path: string, { query = [] }: Operation): Schema[] {
  const { properties = {}, required = [] } = merged(query);
  return [
    ...[...path.matchAll(/{(\w+)}/g)].map(([, name]) => ({
      name,
      in: "path",
      required: true,
      schema: name === "game" ? { enum: GAME_IDS } : { type: "string" },
    })),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: "query",
      required: required.includes(name),
      schema,
    })),
  ];
}
