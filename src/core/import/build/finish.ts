// Makes a draft whole once all its sentences are read.
import type { Disease } from "../../schema/disease.ts";
import { allOutcomes, LOCKED_LEVELS, orNone } from "./draft.ts";
import type { Reader } from "./reader.ts";
import { remind } from "./reminders.ts";
import { labelSaves } from "./saves.ts";

/** A save that leads to nothing was not wholly understood, whatever its own sentence says. */
function disownIdleSaves({ draft, sentences, reminders }: Reader): void {
  for (const [save, rule] of draft.definition.rules.entries()) {
    if (!rule.save || rule.pass || rule.fail) continue;
    const sentence = sentences.find(({ paths }) => paths.includes(`rules.${save}`));
    if (!sentence) continue;
    // Under "Recovery" the label says what a success does, if nothing else might.
    if (/^(?:recovery|cure)\b[^:]{0,9}:/i.test(sentence.text) && !reminders.length) rule.pass = [{ type: "end" }];
    else [sentence.status, rule.do] = ["unparsed", [{ type: "note", text: sentence.text }]];
  }
}

function lockExhaustion(definition: Disease): void {
  for (const outcome of allOutcomes(definition))
    if (outcome.type === "exhaustion") Object.assign(outcome, { type: "add", counter: LOCKED_LEVELS });
  for (const { if: conditions = [] } of [...definition.rules, ...allOutcomes(definition)])
    for (const condition of conditions)
      if (condition.type === "value" && condition.of === "@exhaustion") condition.of = `@${LOCKED_LEVELS}`;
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
  if (draft.locked) lockExhaustion(definition);
  letGmMoveStages(definition);
  for (const reminder of reminders) remind(draft, reminder);
  // A cure that needs a level does nothing below it.
  for (const cure of definition.cures.special.filter(
    ({ minLevel, do: outcomes }) => minLevel && outcomes[0]?.type === "end",
  )) {
    if (cure.sources) definition.cures.special.push({ sources: cure.sources, if: cure.if, do: [] });
    else if (!draft.onlyNamedCures.length) draft.onlyNamedCures.push(cure.if ?? []);
  }
  for (const conditions of draft.onlyNamedCures) {
    if (conditions.length) definition.cures.special.push({ if: orNone(conditions), do: [] });
    else definition.cures.usual = "fail";
  }
  keepSecret(definition);
  return definition;
}
