import { Refused } from "@/lib/errors";
import { callOf, type Call } from "./call";
import { asResponse, errorReply, type Reply } from "./reply";

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"] as const;
type Method = (typeof METHODS)[number];

type Handler<Params> = (call: Call<Params>) => Promise<Reply | Response>;
type Route<Params> = (request: Request, context: { params: Promise<Params> }) => Promise<Response>;

function routeFor<Params>(handler: Handler<Params>): Route<Params> {
  return async (request, { params }) =>
    asResponse(await handler(callOf(request, await params)).catch(errorReply));
}

/** A route's exports. Methods without a handler get the API's own kind of error, not Next's empty one. */
export function endpoint<Params = object>(
  handlers: Partial<Record<Method, Handler<Params>>>,
): Record<Method, Route<Params>> {
  const allowed = Object.keys(handlers).join(", ");
  async function wrongMethod(): Promise<Reply> {
    const problem = { code: "wrong_method", message: `This route takes ${allowed}.` };
    return errorReply(new Refused("wrongMethod", problem), { Allow: allowed });
  }
  const routes = METHODS.map((method) => [method, routeFor(handlers[method] ?? wrongMethod)]);
  return Object.fromEntries(routes) as Record<Method, Route<Params>>;
}
