/** Work that the server does with nobody looking. Each is safe to run on several instances at once. */
export interface Chore {
  name: string;
  everySeconds: number;
  /** A wake on this topic brings the next run forward. */
  topic?: string;
  run(): Promise<unknown>;
}
