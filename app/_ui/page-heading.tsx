import type { ReactNode } from "react";

interface PageHeadingProps {
  eyebrow?: string;
  title: ReactNode;
  /** Buttons or links beside the title. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function PageHeading({ eyebrow, title, actions, children }: PageHeadingProps): ReactNode {
  return (
    <div className="mb-6 flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
      <div className="min-w-0">
        {eyebrow && <p className="eyebrow">{eyebrow}</p>}
        <h1 className="text-3xl sm:text-4xl">{title}</h1>
        {children && <p className="mt-1 max-w-2xl text-muted">{children}</p>}
      </div>
      {actions && <div className="flex flex-wrap gap-2 max-sm:has-[nav]:w-full">{actions}</div>}
    </div>
  );
}
