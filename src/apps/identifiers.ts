export * from "./library/identifiers.ts";
