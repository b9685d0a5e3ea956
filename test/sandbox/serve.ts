// `npm start`: serves the sandbox until it is stopped.
import { serveSandbox } from "./web-server.ts";

const DEFAULT_PORT = 30_005;

const { url } = process.env.PORT
  ? await serveSandbox(Number(process.env.PORT))
  : await serveSandbox(DEFAULT_PORT).catch((error) =>
      error.code === "EADDRINUSE" ? serveSandbox(0) : Promise.reject(error),
    );

console.log(
  `\nThe Sickbed sandbox is at ${url}\nIt is a stand-in for Foundry VTT, and saves nothing. Ctrl+C stops it.`,
);
