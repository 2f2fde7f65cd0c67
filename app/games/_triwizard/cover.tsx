import type { ReactNode } from "react";
import { Cup } from "@/app/matches/[id]/boards/triwizard/art/prizes";

export function TriwizardCover(): ReactNode {
  return (
    <svg
      viewBox="0 0 320 180"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden
      className="size-full bg-[#101c2e]"
    >
      <g transform="translate(100 30) scale(2)">
        <Cup />
      </g>
    </svg>
  );
}
