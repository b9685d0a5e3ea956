import { cardText } from "../kit/cards.ts";
import { hero, sicken } from "../kit/creatures.ts";
import { longRest } from "../kit/rests.ts";

export const title = "Healthy sleepers";

export function batch({ it, assert }) {
  it("join a patient's night without storing the clock, and still count as company", async () => {
    const [patient, companion] = [await hero("Patient"), await hero("Companion")];
    await sicken(patient, "common-flu");
    await longRest(patient);
    assert.notInclude(await cardText(patient), "Close company");
    const clock = game.settings.get("sickbed", "clock");
    await longRest(companion);
    assert.equal(game.settings.get("sickbed", "clock"), clock);
    assert.include(await cardText(patient), "Close company today: Companion");
  });
}
