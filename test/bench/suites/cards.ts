import { cardMessages } from "../../scenarios/kit/cards.ts";
import { api } from "../../scenarios/kit/table.ts";
import { button, create, ensure, patients, settle } from "../page/table.ts";
import { LARGE, SMALL } from "../page/world.ts";

const CALLS = 10;

/** Plays until a card of this kind is in the log, then draws it again and again. */
const drawing = (work, kind, play) => ({
  work,
  way: "card",
  runs: 1,
  calls: CALLS,
  async prepare() {
    await play();
    await settle();
    const message = cardMessages().findLast(({ flags }) => JSON.parse(flags.sickbed.card).kind === kind);
    ensure(message, `a card of the kind "${kind}"`);
    return message;
  },
  async run(message) {
    for (let call = 0; call < CALLS; call++) {
      await ui.chat.updateMessage(message);
      ui.chat.element.getBoundingClientRect();
    }
  },
});

const exposeParty = async () => api().expose(await create(4, "character"), "common-flu");
const sickParty = () => patients(4, "character", "common-flu");

export const cards = {
  title: "Drawing cards",
  about:
    "For the GM, in the small / large world. A night's card and a digest list every patient in the world to whom something happened.",
  worlds: [SMALL, LARGE],
  rows: [
    drawing("An exposure of four", "exposure", exposeParty),
    drawing("A request for four saves", "request", async () => (await exposeParty(), (await button("ask")).click())),
    drawing("Four cures", "event", async () => api().cure(await sickParty(), "common-flu")),
    drawing("A night", "rest", async () => {
      for (const actor of await sickParty()) await actor.longRest({ dialog: false });
    }),
    drawing("A jump of three days", "jump", async () => (await sickParty(), game.time.advance(3 * 86_400))),
    drawing(
      "A week's digest",
      "digest",
      async () => (await sickParty(), api().passTime({ days: 7, stopFor: "party" })),
    ),
  ],
};
