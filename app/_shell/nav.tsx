"use client";

import Link from "next/link";
import { usePathname, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { withReturnTo } from "./return-to";

const SECTIONS = [
  { href: "/", label: "Play" },
  { href: "/leaderboards", label: "Leaderboards" },
  { href: "/houses", label: "Houses" },
  { href: "/mazes", label: "Mazes" },
  { href: "/puzzles", label: "Puzzles" },
  { href: "/history", label: "History" },
];

export function Nav(): ReactNode {
  const path = usePathname();
  return (
    <nav
      aria-label="Main"
      className="order-last -mx-2 flex w-[calc(100%+1rem)] overflow-x-auto lg:order-none lg:mx-0 lg:w-auto"
    >
      {SECTIONS.map(({ href, label }) => (
        <Link
          key={href}
          href={href}
          aria-current={path === href || path.startsWith(`${href}/`) ? "page" : undefined}
          className="border-b-2 border-transparent px-2 py-2 text-[0.95rem] font-semibold whitespace-nowrap text-muted -outline-offset-3 hover:text-ink aria-[current]:border-brass aria-[current]:text-ink sm:px-3 sm:text-base lg:py-4"
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}

interface DoorLinkProps {
  to: "/sign-in" | "/register";
  className: string;
  children: ReactNode;
}

/** A link to sign in or register that comes back to this page afterwards. */
export function DoorLink({ to, ...link }: DoorLinkProps): ReactNode {
  const path = usePathname();
  const query = useSearchParams();
  const atDoor = path === "/sign-in" || path === "/register";
  const returnTo = atDoor ? (query.get("next") ?? "/") : query.size > 0 ? `${path}?${query}` : path;
  return <Link href={withReturnTo(to, returnTo)} {...link} />;
}
