import type { ReactNode } from "react";

interface PanelProps {
  title: string;
  lead?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A titled card. */
export function Panel({ title, lead, className = "", children }: PanelProps): ReactNode {
  return (
    <section
      aria-label={title}
      className={`card grid min-w-0 grid-cols-1 content-start gap-3 p-4 sm:p-5 ${className}`}
    >
      <div>
        <h2 className="text-xl">{title}</h2>
        {lead && <p className="mt-0.5 text-muted">{lead}</p>}
      </div>
      {children}
    </section>
  );
}
