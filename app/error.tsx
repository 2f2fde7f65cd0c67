"use client";

import { useEffect, type ReactNode } from "react";
import { Empty } from "./_ui/empty";
import { isClubUp } from "./_ui/fetch-json";

export default function ErrorPage(): ReactNode {
  // Comes back by itself once a club that was down answers again.
  useEffect(() => {
    let wasDown = false;
    async function look(): Promise<void> {
      const up = await isClubUp();
      if (up && wasDown) location.reload();
      wasDown = !up;
    }
    const timer = setInterval(look, 2000);
    void look();
    return () => clearInterval(timer);
  }, []);

  return (
    <Empty
      wholePage
      title="The candle has gone out"
      action={
        <button type="button" className="btn btn-brass" onClick={() => location.reload()}>
          Try again
        </button>
      }
    >
      This page could not be loaded. The club may be restarting, or your connection may be down. Every saved
      move is safe.
    </Empty>
  );
}
