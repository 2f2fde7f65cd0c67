import Link from "next/link";
import type { ReactNode } from "react";
import type { User } from "@/lib/accounts/user";
import { Logo } from "./logo";
import { DoorLink, Nav } from "./nav";

export function Header({ user }: { user: User | null }): ReactNode {
  return (
    <header className="night border-b border-[#a87c30] bg-[#22150d] shadow-lg">
      <a href="#main" className="btn btn-brass absolute -top-20 left-2 z-10 focus:top-2">
        Skip to content
      </a>
      <div className="mx-auto flex max-w-6xl flex-wrap items-center gap-x-3 px-4 lg:gap-x-6">
        <Link href="/" className="flex items-center gap-1.5 py-2.5 font-display text-xl font-semibold">
          <Logo size={30} />
          Duelling Club
        </Link>
        <Nav />
        <div className="flex min-w-0 flex-1 basis-0 items-center justify-end gap-3">
          {user ? (
            <Link href="/account" className="btn btn-small min-w-0" aria-label={`Your account: ${user.name}`}>
              <span className="truncate">{user.name}</span>
            </Link>
          ) : (
            <DoorLink to="/sign-in" className="btn btn-small">
              Sign in
            </DoorLink>
          )}
          {user?.kind !== "member" && (
            <DoorLink to="/register" className="btn btn-brass btn-small whitespace-nowrap max-sm:hidden">
              Create account
            </DoorLink>
          )}
        </div>
      </div>
    </header>
  );
}
