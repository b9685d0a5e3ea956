// Makes a draft whole once all its sentences are read.
import type { Disease } from "../../schema/disease.ts";
import { allOutcomes, orNone } from "./draft.ts";
import type { Reader } from "./reader.ts";
import { remind } from "./reminders.ts";
import { labelSaves } from "./saves.ts";

/** A save that leads to nothing was not wholly understood, whatever its own sentence says. */
function disownIdleSaves({ draft, sentences, reminders }: Reader): void {
  for (const [save, rule] of draft.definition.rules.entries()) {
    if (!rule.save || rule.pass || rule.fail || reminders.some(({ result }) => result?.save === save)) continue;
    const sentence = sentences.find(({ paths }) => paths.includes(`rules.${save}`));
    if (!sentence) continue;
    sentence.status = "unparsed";
    for (const branch of ["pass", "fail"] as const)
      reminders.push({ text: sentence.text, result: { save, branch }, stage: [], paths: [] });
  }
}

function letGmMoveStages(definition: Disease): void {
  const moved = allOutcomes(definition).some((outcome) => "counter" in outcome && outcome.counter === "stage");
  if (moved || !definition.counters.some(({ id }) => id === "stage")) return;
  for (const [label, by] of [
    ["Next stage", 1],
    ["Previous stage", -1],
  ] as const)
    definition.rules.push({ when: [{ type: "button", label }], do: [{ type: "add", counter: "stage", by }] });
}

/** Players read symptoms and stage names before they know what ails them. */
function keepSecret(definition: Disease): void {
  const name = new RegExp(
    `(?:\\bthe )?(?<!\\p{L})${definition.name.replace(/ ?\(.*/, "").replace(/[$()*+./?[\\\]^{|}]/g, "\\$&") || "$^"}(?!\\p{L})(?: disease)?`,
    "giu",
  );
  const hidden = (text?: string): string | undefined =>
    text?.replace(name, (_, at: number) => (at ? "the illness" : "The illness")).slice(0, 4000);
  definition.symptoms = hidden(definition.symptoms);
  for (const stage of definition.stages)
    Object.assign(stage, { name: hidden(stage.name)?.slice(0, 200), symptoms: hidden(stage.symptoms) });
}

export function finish(reader: Reader): Disease {
  const { draft, reminders } = reader;
  const { definition } = draft;
  disownIdleSaves(reader);
  labelSaves(definition.rules);
  letGmMoveStages(definition);
  for (const reminder of reminders) remind(draft, reminder);
  for (const conditions of draft.onlyNamedCures) {
    if (conditions.length) definition.cures.special.push({ if: orNone(conditions), do: [] });
    else definition.cures.usual = "fail";
  }
  keepSecret(definition);
  return definition;
}
