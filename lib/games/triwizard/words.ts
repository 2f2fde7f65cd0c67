export const THINGS = { wall: "a wall", obstacle: "an obstacle", merperson: "a merperson" } as const;
