"use client";

import type { ReactNode } from "react";
import { Empty } from "./_ui/empty";

export default function ErrorPage({ retry }: { retry(): void }): ReactNode {
  return (
    <Empty
      wholePage
      title="The candle has gone out"
      action={
        <button type="button" className="btn btn-brass" onClick={() => retry()}>
          Try again
        </button>
      }
    >
      The club could not load this page; its database may be restarting. Every saved move is safe.
    </Empty>
  );
}
