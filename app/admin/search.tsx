import type { ReactNode } from "react";

interface SearchProps {
  name: string;
  label: string;
  value: unknown;
  children?: ReactNode;
}

export function Search({ name, label, value, children }: SearchProps): ReactNode {
  return (
    <form role="search" className="flex flex-wrap gap-2">
      <input
        type="search"
        name={name}
        aria-label={label}
        placeholder={label}
        defaultValue={typeof value === "string" ? value : ""}
        maxLength={300}
        className="input min-w-0 flex-[100] basis-48"
      />
      {children}
      <button className="btn flex-1">Find</button>
    </form>
  );
}
