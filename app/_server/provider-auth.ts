import NextAuth, { customFetch, type NextAuthConfig, type NextAuthResult } from "next-auth";
import GitHub from "next-auth/providers/github";
import type { NextRequest } from "next/server";
import { z } from "zod";
import { Refused } from "@/lib/errors";
import { log } from "@/lib/log";
import type { Identity } from "@/lib/providers/identities";
import type { Provider } from "@/lib/providers/providers";
import { settings } from "@/lib/settings";
import { innerError } from "./auth-logger";
import { currentUser } from "./session";

// next-auth speaks OAuth and OpenID Connect to the provider. It signs nobody in: the club does, with what it learns.

const PATIENCE_MS = 10_000;

const profileSchema = z.object({
  subject: z.string().regex(/^[^\p{Cc}\p{Cs}]{1,255}$/u),
  name: z
    .string()
    .transform((name) => name.slice(0, 100).replace(/[\p{Cc}\p{Cs}]/gu, ""))
    .catch(""),
});

function callbackUrl({ id }: Provider): string {
  return `${settings().PUBLIC_URL}/api/auth/callback/${id}`;
}

function clientOf(provider: Provider): NextAuthConfig["providers"][number] {
  const set = settings();
  const redirect_uri = callbackUrl(provider);
  const patient: typeof fetch = (url, init) =>
    fetch(url, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (provider.id === "github") {
    return GitHub({
      clientId: set.GITHUB_CLIENT_ID,
      clientSecret: set.GITHUB_CLIENT_SECRET,
      enterprise:
        set.GITHUB_URL && set.GITHUB_URL !== "https://github.com" ? { baseUrl: set.GITHUB_URL } : undefined,
      // No scope: what is public is enough.
      authorization: { params: { scope: "", redirect_uri } },
      checks: ["pkce", "state"],
      profile: ({ id, login }) => ({ id: `${id ?? ""}`, name: login }),
      [customFetch]: patient,
    });
  }
  return {
    ...provider,
    type: "oidc",
    clientId: set.OIDC_CLIENT_ID,
    clientSecret: set.OIDC_CLIENT_SECRET,
    authorization: { params: { scope: "openid profile", redirect_uri } },
    checks: ["pkce", "state", "nonce"],
    // Some providers give names only when asked for them.
    idToken: false,
    profile: ({ sub, preferred_username, nickname, name }) => ({
      id: sub ?? "",
      name: preferred_username ?? nickname ?? name,
    }),
    [customFetch]: patient,
  };
}

function authWith(provider: Provider, onVouched?: (profile: unknown) => void): NextAuthResult {
  return NextAuth({
    trustHost: true,
    useSecureCookies: settings().PUBLIC_URL?.startsWith("https:"),
    providers: [clientOf(provider)],
    logger: {
      error: (error) =>
        log.warn({ error: innerError(error), provider: provider.id }, "A sign-in at a provider failed"),
      warn: () => {},
    },
    callbacks: {
      signIn({ account, user }) {
        onVouched?.({ subject: account?.providerAccountId, name: user.name });
        // An address in place of `true` stops next-auth from making a session of its own.
        return "/";
      },
    },
  });
}

export const PROVIDER_FAILED = "The sign-in did not go through. Try again, or tell the club's host.";

function providerFailed(): Refused {
  return new Refused("unavailable", { code: "provider_failed", message: PROVIDER_FAILED });
}

/** Where to send the browser. It is given the cookies that its return will be checked against. */
export async function addressAtProvider(provider: Provider): Promise<string> {
  // A member comes to prove who they are, which a sign-in left open at the provider does not.
  const afresh = provider.id === "oidc" && (await currentUser())?.kind === "member";
  const address: unknown = await authWith(provider)
    .signIn(provider.id, { redirect: false, redirectTo: "/" }, afresh ? { prompt: "login" } : undefined)
    .catch(() => null);
  // On a failure next-auth gives the address of an error page of its own.
  if (typeof address === "string" && URL.parse(address)?.searchParams.has("client_id")) return address;
  throw providerFailed();
}

/** Checks a return from the provider. */
export async function identityIn(request: Request, provider: Provider): Promise<Identity> {
  const { search, searchParams } = new URL(request.url);
  if (searchParams.get("error") === "access_denied")
    throw new Refused("forbidden", { code: "cancelled", message: "The sign-in was cancelled." });
  let profile: unknown;
  const { handlers } = authWith(provider, (vouched) => (profile = vouched));
  // The address must be the one that the provider was given. A NextRequest would respell 127.0.0.1 as localhost.
  await handlers.GET(
    new Request(callbackUrl(provider) + search, { headers: request.headers }) as NextRequest,
  );
  const person = profileSchema.safeParse(profile).data;
  if (!person) throw providerFailed();
  return { issuer: provider.issuer, subject: person.subject, name: person.name || person.subject };
}
