import { headers } from "next/headers";
import { originOf } from "@/lib/server/same-origin";

export async function siteOrigin(): Promise<string> {
  return originOf(await headers());
}
