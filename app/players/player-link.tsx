import Link from "next/link";
import type { ReactNode } from "react";

export function profilePath(name: string): string {
  return `/players/${encodeURIComponent(name)}`;
}

export function PlayerLink({ name }: { name: string }): ReactNode {
  return (
    <Link
      href={profilePath(name)}
      prefetch={false}
      className="min-w-0 truncate font-semibold underline-offset-3 hover:text-brass hover:underline"
    >
      {name}
    </Link>
  );
}
