import { build } from "vite";

/** Bundles scripts for a page, in memory. Each comes back as a chunk with the `fileName` "<its key>.js". */
export async function bundle(input) {
  const { output } = await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      target: "es2023",
      modulePreload: false,
      rolldownOptions: { input, output: { entryFileNames: "[name].js" } },
    },
  });
  return output;
}
