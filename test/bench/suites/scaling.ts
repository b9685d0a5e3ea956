import { DAY } from "../../scenarios/kit/rests.ts";
import { api } from "../../scenarios/kit/table.ts";
import { seeded } from "../../seeded.ts";
import { diseaseFile, FIVE_STAGES, prose } from "../page/inputs.ts";
import { advance, closeWindows, create, ensure, patients } from "../page/table.ts";
import { HEALTHY, infectAtRandom } from "../page/world.ts";

const tenfold = (work, amount, prepare, run, more) => ({
  work: work.replace("N", `${amount} / ${(10 * amount).toLocaleString("en")}`),
  way: "API",
  runs: 3,
  amounts: [amount, 10 * amount],
  prepare,
  run,
  target: { growth: 12, memoryGrowth: 12 },
  ...more,
});

const skip = (days) => api().passTime({ days, stopFor: "party" });

const fiveStages = (count) => patients(count, "npc", FIVE_STAGES);

/** Someone whose next rest begins a night, in which every patient makes a save that moves their exhaustion. */
async function beforeNight(count) {
  const [sleeper] = await create(1, "character");
  await patients(count, "npc", "rabies");
  await sleeper.longRest({ dialog: false, chat: false });
  return sleeper;
}

/** One case runs throughout, and each quarter brings another that is cured. */
async function liveThrough(years) {
  const [actor] = await fiveStages(1);
  const diseases = await game.packs.get("sickbed.diseases").getDocuments();
  const random = seeded(1);
  for (let quarter = 0; quarter < 4 * years; quarter++) {
    const disease = diseases[Math.floor(random() * diseases.length)];
    await api().infect(actor, disease);
    await api().cure(actor, disease);
    await skip(91);
  }
  return actor;
}

export const scaling = {
  title: "Ten times the work",
  about: "Memory is all that Sickbed allocates, garbage included.",
  worlds: [HEALTHY, HEALTHY],
  rows: [
    tenfold("Expose N actors", 100, create, (actors) => api().expose(actors, "common-flu")),
    tenfold(
      "30 days for N patients",
      50,
      async (count) => infectAtRandom(await create(count)),
      () => skip(30),
    ),
    tenfold("A night for N patients", 100, beforeNight, (sleeper) => sleeper.longRest({ dialog: false, chat: false }), {
      way: "hook",
    }),
    tenfold("A jump of 30 days for N patients", 100, fiveStages, () => advance(30 * DAY), {
      way: "clock",
      roller: "auto",
    }),
    tenfold(
      "Undo 30 days for N patients",
      100,
      async (count) => (await fiveStages(count), skip(30)),
      () => api().undo(),
    ),
    tenfold("N days for 20 patients", 100, async (days) => (await fiveStages(20), days), skip),
    tenfold("Parse N write-ups", 20, prose, async (text) => ensure((await api().parse(text)).length >= 20, "diseases")),
    tenfold("Preview N diseases as JSON", 42, diseaseFile, (text) => api().openImport(text), {
      way: "window",
      tidy: async () => (await api().openImport(""), closeWindows()),
    }),
    tenfold("A record after N years, and a day more", 5, liveThrough, () => skip(1), {
      runs: 1,
      check: (actor) => ({ bytes: JSON.stringify(actor.flags.sickbed).length }),
      target: { bytesGrowth: 1.5 },
    }),
  ],
};
