import { refusalFor } from "@/lib/refusal-for";

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: string | null;
}

export function json(body: unknown, status = 200, headers: Record<string, string> = {}): Reply {
  return {
    status,
    headers: { "Content-Type": "application/json", "Cache-Control": "no-store", ...headers },
    body: JSON.stringify(body),
  };
}

export function errorReply(error: unknown, headers: Record<string, string> = {}): Reply {
  const { problem, status, retryAfterSeconds } = refusalFor(error);
  return json({ error: problem }, status, {
    ...headers,
    ...(retryAfterSeconds && { "Retry-After": `${retryAfterSeconds}` }),
  });
}

export function asResponse(reply: Reply | Response): Response {
  return reply instanceof Response ? reply : new Response(reply.body, reply);
}
