export * from "./library/items.ts";
