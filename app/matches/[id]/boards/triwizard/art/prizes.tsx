import type { ReactNode } from "react";

export function Halo({ colour }: { colour: string }): ReactNode {
  return [34, 28, 22].map((r) => <circle key={r} cx="30" cy="30" r={r} fill={colour} opacity=".16" />);
}

/** Like every piece, it fills a cell of 60 by 60. */
export function Cup(): ReactNode {
  return (
    <g strokeLinejoin="round" strokeLinecap="round">
      <Halo colour="#9fe0ff" />
      <path d="M17 16C5 12 5 30 21 32M43 16c12-4 12 14-4 16" fill="none" stroke="#e9b949" strokeWidth="3.2" />
      <path
        d="M30 0c1 4 6 4 6 10h4c1-2 1-3 0-5 4 3 4 6 3 8H18c-2-3 0-6 3-8-1 3 1 4 3 5-1-5 4-6 6-10z"
        fill="#bdeeff"
      />
      <path
        d="M15 12h30c0 14-4 22-12 25v8c4 1 7 3 8 8H19c1-5 4-7 8-8v-8c-8-3-12-11-12-25z"
        fill="#f3c856"
        stroke="#6b430b"
        strokeWidth="1.5"
      />
      <path d="M37 13h7c0 13-4 20-12 23v10c4 1 7 3 8 6h-7c-1-5-3-5-3-17 5-5 7-12 7-22z" fill="#c98f22" />
      <path d="M20 17c0 6 1 10 4 13" fill="none" stroke="#fff6d2" strokeWidth="2.2" />
      <path d="M14 12h32M18 54h24M26 40h8" stroke="#ffe596" strokeWidth="3" />
      <path d="m30 18 4 5-4 6-4-6z" fill="#3aa6e0" stroke="#e8f8ff" />
    </g>
  );
}
