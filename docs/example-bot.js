// A Treasure Hunt bot that uses nothing but the public API.
//
//   CLUB_TOKEN=... node example-bot.js http://127.0.0.1:3000 [MATCH_ID]
//
// With a match's id it takes a seat there. Without one it plays the club's own computer.
const [site, invitation] = process.argv.slice(2);

/** @param {string} path @param {object} [body] */
async function call(path, body) {
  const response = await fetch(`${site}/api/v1${path}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${process.env.CLUB_TOKEN}` },
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error.message);
  return answer;
}

/** Digs the first cell that fits every clue. */
function choose({ view, legalMoves }) {
  const clueAt = (a, b) => Math.min(Math.abs(a.row - b.row) + Math.abs(a.col - b.col), view.size);
  const fits = (cell) => view.clues.every((dug) => clueAt(dug, cell) === dug.clue);
  return legalMoves.find((move) => move.kind === "dig" && fits(move)) ?? { kind: "pass" };
}

let match = invitation
  ? await call(`/matches/${invitation}/join`, {})
  : await call("/matches", { game: "treasure", bot: 1 });
console.log(`Watch at ${match.url}`);

while (match.status === "waiting" || match.status === "active") {
  const { id, version, legalMoves } = match;
  match =
    legalMoves.length > 0
      ? await call(`/matches/${id}/moves`, { version, move: choose(match) })
      : await call(`/matches/${id}?after=${version}&wait=30`);
}
console.log(match.outcome?.winner === match.you ? "Won." : "Did not win.");
