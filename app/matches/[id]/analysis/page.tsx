import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Tabs } from "@/app/_ui/tabs";
import { readAnalysis } from "@/lib/matches/analysis";
import { matchPath } from "@/lib/matches/match";
import { readRecord } from "@/lib/matches/record";
import { headlineOf, namesOf } from "../../words";
import { linkPreview } from "../link-preview";
import { MatchHeading } from "../match-heading";
import { readForPage } from "../read-for-page";
import { Report } from "./report";

type Props = PageProps<"/matches/[id]/analysis">;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const preview = linkPreview(await readForPage((await params).id));
  return { ...preview, title: `Analysis of ${preview.title}` };
}

export default async function AnalysisPage({ params }: Props): Promise<ReactNode> {
  const match = await readForPage((await params).id);
  const path = matchPath(match.id);
  if (match.status !== "finished") redirect(path);
  return (
    <>
      <div className="mb-3 flex flex-wrap items-start justify-between gap-x-4 sm:mb-1">
        <MatchHeading match={match} />
        <Tabs
          label="This match"
          tabs={[
            { href: path, label: "Result", current: false },
            { href: `${path}/replay`, label: "Replay", current: false },
            { href: `${path}/analysis`, label: "Analysis", current: true },
          ]}
        />
      </div>
      <Report
        path={path}
        headline={headlineOf({ ...match, you: null })}
        names={namesOf(match)}
        record={await readRecord(match.id)}
        analysis={await readAnalysis(match.id)}
      />
    </>
  );
}
