import type { Caller } from "@/lib/accounts/sessions";
import { requireUser, type User } from "@/lib/accounts/user";
import { Refused } from "@/lib/errors";
import { refusalFor } from "@/lib/refusal-for";
import { ADDRESS_HEADER } from "@/lib/server/door";
import { readJson } from "./body";
import { userOf } from "./caller";

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"] as const;
type Method = (typeof METHODS)[number];

export interface Call<Params> {
  request: Request;
  params: Params;
  query: Record<string, string>;
  /** For asking to be let in. Whoever is signed in already plays no part. */
  caller: Caller;
  viewer(): Promise<User | null>;
  /** Refuses with 401 when nobody is signed in. */
  user(): Promise<User>;
  body(): Promise<unknown>;
}

type Handler<Params> = (call: Call<Params>) => Promise<Response>;
type Route<Params> = (request: Request, context: { params: Promise<Params> }) => Promise<Response>;

export function json(body: unknown, status = 200, headers: Record<string, string> = {}): Response {
  return Response.json(body, { status, headers: { "Cache-Control": "no-store", ...headers } });
}

export function errorResponse(error: unknown): Response {
  const { problem, status, retryAfterSeconds } = refusalFor(error);
  return json({ error: problem }, status, retryAfterSeconds ? { "Retry-After": `${retryAfterSeconds}` } : {});
}

function routeFor<Params>(handler: Handler<Params>): Route<Params> {
  return async (request, { params }) => {
    const call: Call<Params> = {
      request,
      params: await params,
      query: Object.fromEntries(new URL(request.url).searchParams),
      caller: { kind: "api", address: request.headers.get(ADDRESS_HEADER) ?? "", user: null },
      viewer: () => userOf(request),
      user: async () => requireUser(await userOf(request)),
      body: () => readJson(request),
    };
    return handler(call).catch(errorResponse);
  };
}

/** A route's exports. Methods without a handler get the API's own kind of error, not Next's empty one. */
export function endpoint<Params = object>(
  handlers: Partial<Record<Method, Handler<Params>>>,
): Record<Method, Route<Params>> {
  const allowed = Object.keys(handlers).join(", ");
  async function wrongMethod(): Promise<Response> {
    const problem = { code: "wrong_method", message: `This route takes ${allowed}.` };
    const response = errorResponse(new Refused("wrongMethod", problem));
    response.headers.set("Allow", allowed);
    return response;
  }
  const routes = METHODS.map((method) => [method, routeFor(handlers[method] ?? wrongMethod)]);
  return Object.fromEntries(routes) as Record<Method, Route<Params>>;
}
