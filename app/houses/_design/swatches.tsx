import type { ReactNode } from "react";

interface SwatchesProps {
  legend: string;
  value: string;
  options: { value: string; label: string; picture: ReactNode }[];
  onChange(value: string): void;
  children?: ReactNode;
}

/** Radio buttons that show a picture of each choice. */
export function Swatches({ legend, value, options, onChange, children }: SwatchesProps): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 font-semibold">
        {legend}{" "}
        <span aria-hidden className="font-normal text-muted capitalize">
          {options.find((option) => option.value === value)?.label}
        </span>
      </legend>
      <div className="flex flex-wrap gap-1">
        {options.map((option) => (
          <label
            key={option.value}
            title={option.label}
            className="relative rounded-lg border-2 border-transparent p-1 transition hover:border-line has-checked:border-brass has-checked:bg-well"
          >
            {option.picture}
            <input
              type="radio"
              name={legend}
              aria-label={option.label}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              className="absolute inset-0 size-full cursor-pointer appearance-none rounded-lg"
            />
          </label>
        ))}
        {children}
      </div>
    </fieldset>
  );
}
