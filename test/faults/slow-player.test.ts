// dnd5e moves the exhaustion effect from the client that rested, one round trip after the rest itself.
import { expect, it } from "vitest";
import { longRest, sicken } from "../clients/moves.ts";
import { ANN } from "../clients/world.ts";
import { openTable } from "./table.ts";

const NIGHT_SWEATS = {
  name: "Night Sweats",
  rules: [{ when: [{ type: "longRest" }], do: [{ type: "exhaustion", by: 2 }] }],
};

it.each([1, 2])("a slow player's rest from exhaustion %i does not overwrite what that night adds", async (level) => {
  const { world, gm, ann, finish } = await openTable({ sick: false });
  await finish(sicken(gm, [ann], NIGHT_SWEATS));
  await finish(gm.actor(ann).update(gm.own({ "system.attributes.exhaustion": level })));
  const player = await world.join(ANN);
  player.delay = 200;
  await finish(longRest(player, ann));

  const { system, _source: stored } = gm.actor(ann);
  const expected = level - 1 + 2;
  expect([stored.system.attributes.exhaustion, system.attributes.exhaustion]).toEqual([expected, expected]);
});
