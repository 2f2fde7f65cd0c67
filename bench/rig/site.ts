import { readFileSync } from "node:fs";
import { Agent, request, type IncomingHttpHeaders } from "node:http";
import { text } from "node:stream/consumers";
import { encode } from "next-auth/jwt";
import { Club } from "@/e2e/support/club";
import type { Cluster } from "@/e2e/support/cluster";
import type { Match } from "@/lib/tables/match";
import type { Servers } from "./load";

const AUTH_SECRET = "a secret for benchmarks alone";
const COOKIE = "authjs.session-token";

// Node's own client, since the load shares the machine with what it measures and fetch costs more.
const agent = new Agent({ keepAlive: true });

export type Credentials = Record<string, string>;

export interface Player {
  name: string;
  bearer: Credentials;
  cookie: Credentials;
}

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  body: string;
}

/** The production build on a database of its own, with the calls that the measures make of it. */
export class Site {
  private players = 0;

  private constructor(
    readonly club: Club,
    readonly servers: Servers,
  ) {}

  static async open(cluster: Cluster, database: string): Promise<Site> {
    const DATABASE_URL = await cluster.createDatabase(database);
    const club = await new Club({ DATABASE_URL, AUTH_SECRET, RATE_LIMITS: "off" }).start();
    return new Site(club, { node: club.run?.child.pid ?? 0, postgres: cluster.pid });
  }

  send(path: string, headers: Credentials, body?: unknown): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const method = body === undefined ? "GET" : "POST";
      request(this.club.url + path, { agent, method, headers }, (response) => {
        text(response).then(
          (read) => resolve({ status: response.statusCode ?? 0, headers: response.headers, body: read }),
          reject,
        );
      })
        .on("error", reject)
        .end(JSON.stringify(body));
    });
  }

  async expect(status: number, ...call: Parameters<Site["send"]>): Promise<Reply> {
    const reply = await this.send(...call);
    if (reply.status !== status)
      throw new Error(`${call[0]} gave ${reply.status}: ${reply.body.slice(0, 300)}`);
    return reply;
  }

  async api<Answer = Match>(
    path: string,
    headers: Credentials,
    body?: unknown,
    status = 200,
  ): Promise<Answer> {
    return JSON.parse((await this.expect(status, `/api/v1${path}`, headers, body)).body) as Answer;
  }

  async register(): Promise<Player> {
    const name = `Bench ${++this.players}`;
    const { token } = await this.api<{ token: string }>(
      "/accounts",
      {},
      { username: name, password: AUTH_SECRET },
      201,
    );
    const sealed = await encode({ token: { sub: token }, secret: AUTH_SECRET, salt: COOKIE });
    return { name, bearer: { authorization: `Bearer ${token}` }, cookie: { cookie: `${COOKIE}=${sealed}` } };
  }

  async start([creator, ...others]: Player[], terms: object): Promise<Match> {
    let match = await this.api("/matches", creator?.bearer ?? {}, terms, 201);
    for (const other of others) match = await this.api(`/matches/${match.id}/join`, other.bearer, {});
    return match;
  }
}

/** What the browser sends to call a server action of this build. */
export function actionHeaders(name: string): Credentials {
  const manifest = JSON.parse(readFileSync(".next/server/server-reference-manifest.json", "utf8")) as {
    node: Record<string, { exportedName: string }>;
  };
  const [id = ""] = Object.entries(manifest.node).find(([, action]) => action.exportedName === name) ?? [];
  return { "next-action": id, accept: "text/x-component", "content-type": "text/plain;charset=UTF-8" };
}
