import { STATUS_CODES } from "node:http";
import { METHODS, type Operation, type Route } from "../endpoint";
import { forEachGame, gameRequests, parametersOf, requestBodyOf } from "./requests";
import { capital, ref, Shapes, type Schema } from "./shapes";
import { Sources } from "./sources";

const ROOT = "app/api/v1";

/** What each route.ts exports, by its path from the project's root. */
export type RouteFiles = Record<string, Partial<Record<string, Route>>>;

export interface Found {
  file: string;
  method: string;
  /** As OpenAPI writes it: `/matches/{id}`. */
  path: string;
  operation: Operation;
}

export function operationsIn(files: RouteFiles): Found[] {
  return Object.keys(files)
    .sort()
    .flatMap((file) => {
      const path = file.slice(ROOT.length, -"/route.ts".length).replace(/\[(\w+)]/g, "{$1}");
      return METHODS.flatMap((method) => {
        const operation = files[file]?.[method]?.operation;
        return operation ? [{ file, method, path, operation }] : [];
      });
    });
}

function asJson(description: string | undefined, schema: Schema): Schema {
  return { description, content: { "application/json": { schema } } };
}

function responsesOf({ file, method, operation }: Found, sources: Sources, shapes: Shapes): Schema {
  const responses: Schema = {};
  for (const [status, types] of Object.entries(operation.otherReplies ?? {})) {
    const content = types.length > 0 ? Object.fromEntries(types.map((type) => [type, {}])) : undefined;
    responses[status] = { description: STATUS_CODES[status], content };
  }
  const reply = sources.replyOf(file, method, "handle");
  if (reply?.status) responses[reply.status] = asJson(STATUS_CODES[reply.status], shapes.of(reply.shape));
  if (Object.keys(responses).length === 0) throw new Error(`What ${method} in ${file} gives is not known.`);
  return { ...responses, default: { $ref: "#/components/responses/Refusal" } };
}

/** The types leave a match's view and moves open, since they are its game's. */
function fillInGames(match: Schema | undefined): void {
  const { view, legalMoves } = match?.properties as Record<string, Schema>;
  Object.assign(view ?? {}, { anyOf: [ref("GameView"), { type: "null" }] });
  Object.assign(legalMoves ?? {}, { items: ref("GameMove") });
}

/** Requests are described by the schemas that parse them, and replies by the types that the handlers give. */
export function describeApi(files: RouteFiles): Schema {
  const sources = new Sources(Object.keys(files));
  const shapes = new Shapes(sources.checker);
  const schemas = Object.assign(shapes.components, gameRequests());
  for (const [name, view] of Object.entries(forEachGame("View", (game) => shapes.of(sources.viewOf(game)))))
    schemas[name] ??= view;

  const paths: Record<string, Schema> = {};
  for (const found of operationsIn(files)) {
    const { method, path, operation } = found;
    const words = path.replace(/{(\w+)}/g, "by/$1").split(/\W/);
    (paths[path] ??= {})[method.toLowerCase()] = {
      operationId: method.toLowerCase() + words.map(capital).join(""),
      tags: [words[1]],
      summary: operation.summary,
      security: [...(operation.open ? [{}] : []), { token: [] }],
      parameters: parametersOf(path, operation),
      requestBody: requestBodyOf(operation),
      responses: responsesOf(found, sources, shapes),
    };
  }
  fillInGames(schemas.LinkedMatch);

  const refusal = sources.replyOf(`${ROOT}/reply.ts`, "errorReply");
  const Refusal = asJson("A refusal, which changes nothing", refusal ? shapes.of(refusal.shape) : {});
  return {
    openapi: "3.1.0",
    info: { title: "Duelling Club", version: "1" },
    servers: [{ url: "/api/v1" }],
    paths,
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      responses: { Refusal },
      schemas: Object.fromEntries(Object.entries(schemas).sort(([one], [other]) => (one < other ? -1 : 1))),
    },
  };
}
