import { ImageResponse } from "next/og";
import { orNotFound } from "@/app/_server/attempt";
import { readMatch } from "@/lib/matches/read";
import { pictureFonts } from "./lettering";
import { MatchPicture } from "./match-picture";

/** The picture in a link's preview. It is drawn from the spectator's view, whoever asks. */
export async function GET(
  _request: Request,
  { params }: RouteContext<"/matches/[id]/picture">,
): Promise<Response> {
  const match = await orNotFound(readMatch(null, (await params).id));
  return new ImageResponse(<MatchPicture match={match} />, {
    width: 1200,
    height: 630,
    fonts: await pictureFonts(),
    headers: { "Cache-Control": match.status === "finished" ? "public, max-age=3600" : "no-cache" },
  });
}
