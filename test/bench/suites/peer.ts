import { DAY } from "../../scenarios/kit/rests.ts";
import { api } from "../../scenarios/kit/table.ts";
import { FIVE_STAGES } from "../page/inputs.ts";
import { advance, closeFrame, drawn, ensure, openFrame, patients } from "../page/table.ts";
import { HEALTHY, PLAYER } from "../page/world.ts";

const sick = (count) => () => patients(count, "character", FIVE_STAGES);

const changedStage = (actors) =>
  ensure(
    actors.every(({ statuses }) => statuses.has("poisoned") || statuses.has("blinded")),
    "a stage next to the third",
  );

export const peer = {
  title: "The peer's work",
  about: "The five-stage disease, on player characters.",
  worlds: [HEALTHY],
  rows: [
    {
      work: "One save that changes the stage",
      way: "clock",
      roller: "auto",
      prepare: sick(1),
      run: () => advance(DAY),
      check: changedStage,
      peer: "5 writes, 2 messages",
      target: { writes: 2, messages: 1 },
    },
    {
      work: "The same, rolled by the player",
      way: "card",
      async prepare() {
        const player = await openFrame();
        await player.bench.join(bench.server, PLAYER);
        return { player, actors: await sick(1)() };
      },
      async run({ player, actors: [actor] }) {
        await advance(DAY);
        (await drawn(() => player.document.querySelector('[data-action="roll"]'))).click();
        await drawn(() => !api().pending(actor).length);
      },
      check: ({ actors }) => changedStage(actors),
      tidy: ({ player }) => closeFrame(player),
      peer: "6 writes, 3 messages",
      target: { writes: 3, messages: 2 },
    },
    {
      work: "Six patients due at once",
      way: "clock",
      roller: "auto",
      prepare: sick(6),
      run: () => advance(DAY),
      check: changedStage,
      peer: "30 writes, 12 messages",
      target: { writes: 8, messages: 1 },
    },
    ...Object.entries({ API: () => api().passTime({ days: 30 }), clock: () => advance(30 * DAY) }).map(
      ([way, run]) => ({
        work: "30 days skipped, one patient",
        way,
        roller: "auto",
        prepare: async () => ({ actors: await sick(1)(), start: game.time.worldTime }),
        run,
        check: ({ actors: [actor], start }) =>
          ensure(game.time.worldTime - start === 30 * DAY && !api().pending(actor).length, "30 days with no save left"),
        peer: "150 writes, 60 messages",
        target: { writes: 5, messages: 1 },
      }),
    ),
  ],
};
