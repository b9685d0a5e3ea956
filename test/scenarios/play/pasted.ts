import { diseases, exhaustion, hero, maxHp, setExhaustion, sicken } from "../kit/creatures.ts";
import { d, dice } from "../kit/dice.ts";
import { activityOf, giveWeapon } from "../kit/items.ts";
import { longRest } from "../kit/rests.ts";
import { api, settle } from "../kit/table.ts";

export const title = "Pasted diseases";

const CAUGHT = "Whoever sleeps in the barn must succeed on a DC 12 Constitution saving throw or become infected.";

async function sickWith(rules, sheet = {}) {
  const [{ definition, unparsed }] = await api().parse(`# Grey Ague\n${CAUGHT}\n\n${rules}`);
  if (unparsed.length) throw new Error(`Not understood: ${unparsed.join(" ")}`);
  const fighter = await hero("Fighter", sheet);
  await sicken(fighter, definition);
  return fighter;
}

async function cure(actor) {
  await api().cure(actor, "grey-ague");
  await settle();
}

export function batch({ it, assert }) {
  const LASTING =
    "It gains three levels of exhaustion. The exhaustion lasts until it finishes a long rest after it is cured.";

  it("holds all its exhaustion until the first long rest after the cure", async () => {
    const fighter = await sickWith(LASTING);
    await longRest(fighter);
    await cure(fighter);
    assert.deepEqual([diseases(fighter), exhaustion(fighter)], [[], 3]);
    await longRest(fighter);
    assert.equal(exhaustion(fighter), 0);
  });

  it("lets that rest take one ordinary level as well, and no more", async () => {
    const fighter = await sickWith(LASTING);
    await cure(fighter);
    await setExhaustion(fighter, 5);
    await longRest(fighter);
    assert.equal(exhaustion(fighter), 1);
  });

  it("halves the hit point maximum and the speed, and lowers Armor Class, until the cure", async () => {
    const { ac, movement } = (await hero("Twin")).system.attributes;
    const fighter = await sickWith("Its hit point maximum is halved, its speed is halved, and its AC is reduced by 2.");
    const sheet = () => [maxHp(fighter), fighter.system.attributes.movement.walk, fighter.system.attributes.ac.value];
    assert.deepEqual(sheet(), [20, movement.walk / 2, ac.value - 2]);
    await cure(fighter);
    assert.deepEqual(sheet(), [40, movement.walk, ac.value]);
  });

  it("takes a penalty from damage rolls", async () => {
    const fighter = await sickWith("It takes a -1 penalty to damage rolls.");
    assert.equal(fighter.system.bonuses.mwak.damage.replaceAll(" ", ""), "-1");
  });

  it("rolls a penalty die anew for each attack, check and save", async () => {
    const fighter = await sickWith("It must subtract 1d4 from its attack rolls, ability checks and saving throws.");
    const club = await giveWeapon(fighter);
    const totalWith = async (penalty, roll) => {
      dice(d(20, 15), d(4, penalty));
      return (await roll({ ability: "str" }, { configure: false }))[0].total;
    };
    assert.equal(await totalWith(3, (...how) => fighter.rollAbilityCheck(...how)), 12);
    assert.equal(await totalWith(4, (...how) => fighter.rollSavingThrow(...how)), 11);
    assert.equal(await totalWith(2, (...how) => activityOf(club).rollAttack(...how)), 13);
  });

  it("lowers initiative, concentration and passive Perception until the cure", async () => {
    const fighter = await sickWith(
      "It takes a -2 penalty to initiative rolls. It has a -3 penalty to concentration checks. Its passive Perception is reduced by 5.",
      { "system.skills.prc.value": 0 },
    );
    const sheet = ({ attributes, skills }) => [
      attributes.init.total,
      attributes.concentration.save,
      skills.prc.passive,
    ];
    assert.deepEqual(sheet(fighter.system), [-2, -3, 5]);
    await cure(fighter);
    assert.deepEqual(sheet(fighter.system), [0, 0, 10]);
  });

  it("gives a speed that the patient lacked, and caps another", async () => {
    const fighter = await sickWith("It gains a swimming speed of 40 feet. Its walking speed is reduced to 10 feet.", {
      "system.attributes.movement.walk": 30,
    });
    const { walk, swim } = fighter.system.attributes.movement;
    assert.deepEqual([walk, swim], [10, 40]);
  });
}
