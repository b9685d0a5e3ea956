// Which skills exist is up to the world, since modules add their own. So the schema can't judge a check's skill.
import type { Fault } from "../core/schema/faults.ts";
import { isSkill, keysOf } from "../dnd5e/labels.ts";
import { t } from "./text.ts";

/** The checks whose skill this world lacks. The definition may be a draft with other faults. */
export function skillFaults({ rules }: { rules?: unknown }): (Fault & { skill: string })[] {
  return (Array.isArray(rules) ? rules : []).flatMap((rule: { save?: { skill?: unknown } } | null, index) => {
    const skill = rule?.save?.skill;
    if (!skill || typeof skill !== "string" || isSkill(skill)) return [];
    const message = t("Error.unknownSkill", { skill, known: keysOf("skill").join(", ") });
    return { path: `rules.${index}.save.skill`, message, skill };
  });
}

/** A stored disease with such a check still runs, and says what is rolled instead. */
export function skillCautions(disease: { rules?: unknown }): string[] {
  return [...new Set(skillFaults(disease).map(({ skill }) => t("Caution.unknownSkill", { skill })))];
}
