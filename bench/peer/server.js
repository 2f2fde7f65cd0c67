import store from "bgio-postgres";
import boardgame from "boardgame.io/dist/cjs/server.js";
import { digits } from "./game.js";

const db = new store.PostgresStore(process.env.DATABASE_URL, { logging: false, pool: { max: 10 } });
const server = boardgame.Server({ games: [digits], db, origins: false });
// It hands `port` to `listen` as it is, so an object keeps it on loopback.
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
console.log(`The peer is open at http://127.0.0.1:${appServer.address().port}`);
