declare module "*.css";

/** It differs between any two builds of the pages. */
declare const EDITION: string;
