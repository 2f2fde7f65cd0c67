import { join } from "node:path";
import { Club } from "./club";

/** A true first start, whose database every other club then copies. */
export default async function makeEmptyDatabase() {
  const club = await new Club().start();
  await club.stop();
  process.env.EMPTY_DATABASE = join(club.settings.DATA_DIR, "database");
  return () => club.close();
}
