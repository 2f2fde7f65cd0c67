import { randomUUID } from "node:crypto";
import postgres from "postgres";

/** An empty database on the server at TEST_DATABASE_URL. */
export async function scratchPostgres() {
  const admin = postgres(process.env.TEST_DATABASE_URL, { max: 1, onnotice: false });
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await admin.unsafe(`create database ${name}`);
  const url = new URL(process.env.TEST_DATABASE_URL);
  url.pathname = name;
  return {
    url: url.href,
    async drop() {
      await admin.unsafe(`drop database ${name} with (force)`);
      await admin.end();
    },
  };
}
