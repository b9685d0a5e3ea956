import { cardText, press } from "../kit/cards.ts";
import { fight, hurt, setStatus } from "../kit/combat.ts";
import { diseases, exhaustion, hero, is, monster, severity, sicken } from "../kit/creatures.ts";
import { sceneWith } from "../kit/map.ts";
import { longRest } from "../kit/rests.ts";
import { asked, contract, fail, pass } from "../kit/saves.ts";
import { api } from "../kit/table.ts";

export const title = "Illithid Tadpole";

export function batch({ it, assert }) {
  it("is implanted with no save, in humanoids unless the GM insists", async () => {
    const [host, wolf] = [await hero("Host"), await monster("Wolf", "beast")];
    await api().expose([host, wolf], "illithid-tadpole");
    assert.deepEqual(asked(host), []);
    await press("Infect with no save", host);
    assert.deepEqual([diseases(host), diseases(wolf)], [["illithid-tadpole"], []]);
    await press("Expose anyway", wolf);
    await press("Infect with no save", wolf);
    assert.deepEqual(diseases(wolf), ["illithid-tadpole"]);
  });

  it("grows under stress but not from wounds, locking one level of exhaustion and then three", async () => {
    const host = await hero("Host");
    await contract(host, "illithid-tadpole");
    await longRest(host);
    await hurt(host, 5);
    assert.deepEqual([severity(host), exhaustion(host), asked(host)], [1, 1, []]);

    await setStatus(host, "frightened");
    assert.deepEqual(asked(host), ["int 12"]);
    await pass(host);
    assert.equal(severity(host), 1);
    await press("Great stress", host);
    await fail(host);
    await longRest(host);
    assert.deepEqual([severity(host), exhaustion(host)], [2, 3]);
    await fight(...(await sceneWith(host)));
    await fail(host);
    assert.deepEqual([severity(host), exhaustion(host), asked(host)], [3, 3, []]);
  });

  for (const [result, outcome] of [
    ["success", /prestige ancestry/],
    ["failure", /an illithid, and yours to play/],
  ] as const) {
    it(`past severity 3 calls for a DC 20 Charisma save, and leaves a ${result} to the GM`, async () => {
      const host = await hero("Host");
      await sicken(host, "illithid-tadpole", { severity: 3 });
      await setStatus(host, "frightened");
      await press("Call it a failure", host);
      assert.deepEqual([asked(host), exhaustion(host)], [["cha 20"], 3]);
      await press(`Call it a ${result}`, host);
      assert.match(await cardText(host), outcome);
      assert.deepEqual([diseases(host), exhaustion(host), is(host, "dead")], [[], 0, false]);
    });
  }
}
