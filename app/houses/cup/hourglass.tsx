import { useId, type ReactNode } from "react";
import type { HouseCopy } from "@/lib/games/house";
import styles from "./hourglass.module.css";

const GLASS =
  "M26 14H74C82 44 72 60 54 74Q52 78 54 82C80 100 86 140 78 186H22C14 140 20 100 46 82Q48 78 46 74C28 60 18 44 26 14Z";
const FLOOR = 186;
const NECK = 77;
const LOWER_DEPTH = 82;
const UPPER_DEPTH = 50;

interface HourglassProps {
  house: HouseCopy;
  /** How much of the lower bulb is filled, from 0 to 1. */
  share: number;
  running: boolean;
}

/** Gems in the house's colours fall from the upper bulb as points are earned. */
export function Hourglass({ house, share, running }: HourglassProps): ReactNode {
  const id = `${useId()}${house.id}`;
  const { field, metal } = house.colours;
  const level = FLOOR - Math.max(3, share * LOWER_DEPTH);
  const store = NECK - 12 - (1 - share) * (UPPER_DEPTH - 12);
  const gems = `url(#${id}gems)`;
  return (
    <svg viewBox="0 0 100 204" aria-hidden className="w-full overflow-visible">
      <defs>
        <clipPath id={`${id}glass`}>
          <path d={GLASS} />
        </clipPath>
        <pattern
          id={`${id}gems`}
          width="14"
          height="14"
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(20)"
        >
          <path d="M0 0H14V14H0Z" fill={field} />
          <path d="M3.5 0 7 3.5H0ZM10.5 7 14 10.5H7Z" fill="#fff5" />
          <path d="M0 3.5H3.5V7ZM7 10.5H14L10.5 14ZM0 14l3.5-3.5V14Z" fill="#0005" />
          <path d="M10.5 1.5l2 2-2 2-2-2Z" fill={metal} />
        </pattern>
        <radialGradient id={`${id}glow`}>
          <stop stopColor={field} stopOpacity={0.35 + share * 0.6} />
          <stop offset="1" stopColor={field} stopOpacity="0" />
        </radialGradient>
      </defs>
      <ellipse cx="50" cy="135" rx="66" ry="85" fill={`url(#${id}glow)`} />
      <path d={GLASS} fill="#120c0899" />
      <g clipPath={`url(#${id}glass)`}>
        <path d={`M0 ${store}Q50 ${store + 9} 100 ${store}V${NECK}H0Z`} fill={gems} opacity="0.6" />
        {share > 0 && running && (
          <path
            d={`M50 ${NECK}V${level}`}
            stroke={metal}
            strokeWidth="2"
            strokeLinecap="round"
            strokeDasharray="1 6"
            className={styles.trickle}
          />
        )}
        {share > 0 && (
          <path
            d={`M0 ${level + 8}Q32 ${level + 5} 50 ${level - 7}Q68 ${level + 5} 100 ${level + 8}V204H0Z`}
            fill={gems}
            stroke="#fff6"
            className={styles.heap}
          />
        )}
        <path d="M66 0Q60 60 52 78 76 120 68 190H100V0Z" fill="#0003" />
      </g>
      <g fill="none" strokeLinecap="round">
        <path d={GLASS} stroke="#f4e9d099" strokeWidth="1.2" />
        <path d="M30 22Q27 42 36 55M35 104Q24 126 25 160" stroke="#fff8" strokeWidth="2.2" />
        <path d="M10 12V188M90 12V188" stroke="#a87a2e" strokeWidth="3.5" />
        <path d="M9.3 12V188M89.3 12V188" stroke="#f2d387" />
        <path d="M10 22v3M90 22v3M10 75v6M90 75v6M10 175v3M90 175v3" stroke="#dcae54" strokeWidth="6.5" />
        <path d="M45 78H55" stroke="#dcae54" strokeWidth="4" />
      </g>
      <path d="M9 2H91L96 8H4ZM4 192H96L99 202H1Z" fill="#5a3820" stroke="#2a190d" />
      <path d="M4 8H96V14H4ZM4 186H96V192H4Z" fill="#d19d3d" stroke="#7a500c" />
      <path d="M5 9.5H95M5 187.5H95" stroke="#f9e3a6" strokeWidth="1.4" />
    </svg>
  );
}
