"use client";

import type { ReactNode } from "react";
import { range } from "@/lib/games/lists";
import { SIZE } from "@/lib/games/triwizard/grid";
import { TASK_NAMES } from "@/lib/games/triwizard/tasks";
import type { TriwizardView } from "@/lib/games/triwizard/view";
import { CELL, SIDE } from "../art/cells";
import { Dragon } from "../art/dragon";
import { Ground } from "../art/ground";
import { RIM, SKY, Surround } from "../art/surround";
import motion from "../motion.module.css";
import { CellGrid, type Taps } from "./cell-grid";
import { DangerTints, FireWarnings } from "./dangers";
import { Effects } from "./effects";
import { KnowledgeLayer } from "./knowledge";
import { Pieces } from "./pieces";
import { useNews } from "./use-news";

export interface MapProps {
  view: TriwizardView;
  /** What the cells do when pressed. */
  taps?: Taps;
  /** SVG, drawn over the pieces. One unit is a cell, and a cell's centre is at x = col, y = row. */
  children?: ReactNode;
}

const WIDTH = SIDE + 2 * RIM;
const HEIGHT = SIDE + RIM + SKY;
const VIEW_BOX = `${-RIM} ${-SKY} ${WIDTH} ${HEIGHT}`;
const CELLS_INSET = [SKY / HEIGHT, RIM / WIDTH, RIM / HEIGHT].map((part) => `${100 * part}%`).join(" ");

const RULERS = (
  <g fill="#e9dcc0" fontSize="14" fontWeight="600" textAnchor="middle">
    {range(SIZE).map((line) => (
      <g key={line}>
        <text x={-RIM / 2} y={line * CELL + 35}>
          {line}
        </text>
        <text x={line * CELL + 30} y={SIDE + 14}>
          {line}
        </text>
      </g>
    ))}
  </g>
);

function Caption({ over, children }: { over: string; children: ReactNode }): ReactNode {
  return (
    <p className="font-display text-[max(0.8rem,3.7cqw)] leading-none font-semibold last:text-right">
      <span className="eyebrow mb-0.5 block text-[max(0.6rem,2.2cqw)]">{over} </span>
      {children}
    </p>
  );
}

/** A task's map, with all that the view knows of it. */
export function TournamentMap({ view, taps, children }: MapProps): ReactNode {
  const { task, round, roundLimit } = view;
  const news = useNews(view);
  const fire = news.findLast(({ kind }) => kind === "fire");
  return (
    <div className="night @container relative overflow-hidden rounded-lg shadow-[0_0_0_1px_#c79a4a88,0_8px_18px_-6px_#000] select-none">
      <svg viewBox={VIEW_BOX} aria-hidden className="block w-full">
        <Surround task={task} />
        <Ground task={task} />
        {RULERS}
        <KnowledgeLayer view={view} />
        <DangerTints view={view} />
        {task === 1 && (
          <g key={fire?.number} transform={`translate(${SIDE / 2} -4)`}>
            <Dragon wingClass={fire && motion.beat} />
          </g>
        )}
        <Pieces view={view} news={news} />
        <FireWarnings view={view} />
        <g transform={`scale(${CELL}) translate(.5 .5)`}>{children}</g>
        <Effects view={view} news={news} />
      </svg>
      <div className="absolute inset-x-[2.5cqw] top-[1.6cqw] flex justify-between text-shadow-black text-shadow-sm">
        <Caption over={`Task ${task}`}>{TASK_NAMES[task]}</Caption>
        <Caption over="Round">
          <span className={roundLimit - round < 5 ? "text-bad" : ""}>
            {round} of {roundLimit}
          </span>
        </Caption>
      </div>
      <div className="absolute" style={{ inset: CELLS_INSET }}>
        <CellGrid key={task} view={view} taps={taps} />
      </div>
    </div>
  );
}
