declare module "*.css";

/** Differs between any two builds of the pages. */
declare const EDITION: string;
