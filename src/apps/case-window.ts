export * from "./base/case-window.ts";
