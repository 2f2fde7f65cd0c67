import type { ReactNode } from "react";

const TONES = {
  good: "border-good text-good",
  bad: "border-bad text-bad",
  plain: "border-brass",
};

interface NoticeProps {
  tone?: keyof typeof TONES;
  className?: string;
  children: ReactNode;
}

export function Notice({ tone = "plain", className = "", children }: NoticeProps): ReactNode {
  return (
    <div
      role={tone === "bad" ? "alert" : "status"}
      className={`rounded-lg border-l-4 bg-well px-3 py-2 ${TONES[tone]} ${className}`}
    >
      {children}
    </div>
  );
}
