// Diseases and texts for the rows to work on.
import { seeded } from "../../seeded.ts";

const shift = (by) => [{ type: "add", counter: "stage", by }];

/** The work on which the peer was measured. It starts in the middle, so that any first save changes the stage. */
export const FIVE_STAGES = {
  name: "Five stages",
  identifier: "five-stages",
  counters: [{ id: "stage", label: "Stage", start: 3, min: 1, max: 5 }],
  stages: ["deafened", "poisoned", "frightened", "blinded", "prone"].map((status, index) => ({
    if: [{ type: "value", of: "@stage", atLeast: index + 1, atMost: index + 1 }],
    effects: [{ type: "status", status }],
  })),
  rules: [
    {
      when: [{ type: "every", interval: { amount: 1, unit: "day" } }],
      save: { ability: "con", dc: 12 },
      pass: shift(-1),
      fail: shift(1),
    },
  ],
};

/** Write-ups of this many made-up diseases, each a random choice of sentences. */
export function prose(count) {
  const random = seeded(count);
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  const save = () => `a DC ${pick(10, 11, 13, 15, 18)} ${pick("Constitution", "Wisdom")} saving throw`;
  const writeUp = (_, index) => [
    `## ${pick("Marsh", "Grey", "Miller's", "Winter")} ${pick("Ague", "Pox", "Cough", "Wasting")} ${index + 1}\n\n`,
    pick(
      "It follows the barges upriver in wet years. ",
      "Old miners speak of it only in whispers, and never underground. ",
    ),
    `A creature that ${pick("drinks tainted water", "is bitten by a carrier")} must succeed on ${save()} or become infected. `,
    `Symptoms appear after ${pick("1d4 days", "2d6 hours", "one day")}. `,
    pick(
      "The infected creature gains one level of exhaustion. ",
      "The creature is poisoned and has disadvantage on Strength checks. ",
      "While diseased, it can't regain hit points, and its speed is reduced by 10 feet. ",
    ),
    `\n\n${pick("At the end of each long rest", "Every 24 hours")}, the creature must make ${save()}. `,
    `On a failure, it ${pick("gains one level of exhaustion", "takes 2d6 necrotic damage")}. `,
    pick("After three successful saves, the disease ends. ", "On a success, it recovers. "),
    pick("A lesser restoration spell cures it.", "Dogs will not go near the patient until the next new moon."),
  ];
  return Array.from({ length: count }, (...given) => writeUp(...given).join("")).join("\n\n");
}

/** A file of this many diseases, going round the shipped ones. */
export async function diseaseFile(count) {
  const items = await game.packs.get("sickbed.diseases").getDocuments();
  const diseases = Array.from({ length: count }, (_, index) => {
    const { name, system } = items[index % items.length];
    return { ...system.definition, name: `${name} ${index}`, description: system.description.value };
  });
  return JSON.stringify({ diseases }, null, 2);
}
