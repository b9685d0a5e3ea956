export * from "./base/live-window.ts";
