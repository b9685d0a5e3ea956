// Puts a line into words, as far as its viewer may know.
import type { Line } from "../../core/lines.ts";
import { t, words } from "../text.ts";
import { calendar } from "../time.ts";

export function durationText(seconds: number): string {
  const { year, day, hour, minute } = calendar();
  const [unit, size] = Object.entries({ year, day, hour, minute }).find(
    ([, each]) => seconds >= each && seconds % each === 0,
  ) ?? ["second", 1];
  return new Intl.NumberFormat(game.i18n.lang, { style: "unit", unit, unitDisplay: "long" }).format(seconds / size);
}

/** "Constitution save", or "Medicine check". */
export function testName(ability: string, skill?: string): string {
  return skill
    ? t("Card.check", { skill: words.label("skill", skill) })
    : t("Card.save", { ability: words.label("ability", ability) });
}

export const statName = (stat: string): string => (stat === "maxHp" ? t("Card.maxHp") : words.label("ability", stat));

function saveText({ ability, skill, total, dc, passed, amended }: Line["data"], informed: boolean): string {
  const data = {
    test: testName(String(ability), skill as string | undefined),
    total,
    dc,
    result: t(passed ? "Card.success" : "Card.failure"),
  };
  const text = t(`Line.save.${total === undefined ? "named" : informed ? "open" : "secret"}`, data);
  return amended ? t("Line.save.amended", { text }) : text;
}

export function lineText({ key, data }: Line, informed: boolean): string {
  if (key === "save") return saveText(data, informed);
  const { seconds, damageType, stat, creatureType, reason, times, amount, rolled, label, text } = data;
  if (key === "stage") return [label, text].filter(Boolean).join(": ");
  const worded = {
    ...data,
    text: text ?? "",
    duration: seconds && durationText(Number(seconds)),
    damageType: damageType && words.label("damageType", String(damageType)).toLowerCase(),
    stat: stat && statName(String(stat)),
    kind: data.kind && t(`Kind.${data.kind}`).toLowerCase(),
    creatureType: creatureType && words.label("creatureType", String(creatureType)),
  };
  const variant = reason ?? (key === "damage" && (amount === rolled ? "full" : "adjusted"));
  const sentence = t(`Line.${key}${variant ? `.${variant}` : ""}`, worded).trim();
  return times && amount !== undefined ? t("Line.repeated", { text: sentence, times }) : sentence;
}
