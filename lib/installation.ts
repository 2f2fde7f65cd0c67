/** What the launcher knows about where the program lives. */
export interface Installation {
  /** The folder that holds package.json, the built site and the migrations. */
  root: string;
  /** Builds the site if its sources have changed. */
  buildSite(): Promise<void>;
}
