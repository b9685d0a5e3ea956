// npm run docs
import { writeFileSync } from "node:fs";
import { english } from "./english.ts";
import { readSourceDiseases } from "./pack-source.ts";
import { REFERENCE_PAGE, referencePage } from "./reference-page.ts";

writeFileSync(REFERENCE_PAGE, referencePage(readSourceDiseases(), english()));
console.log(`Wrote ${REFERENCE_PAGE}`);
