// Makes the calls that Midi-QOL 13 and 14 make, in their order.
import { d, dice } from "../kit/dice.ts";
import { target } from "../kit/items.ts";
import { activityIn } from "../kit/srd.ts";
import { settle } from "../kit/table.ts";

/** Each part is worked out by itself on the attacker's client. The sum and the last options travel to the GM's. */
export async function applyThroughMidi(actor, parts, card?) {
  let [amount, sent] = [0, "{}"];
  for (const part of parts) {
    const options = { ignore: {}, midi: { itemCardUuid: card?.uuid ?? "ChatMessage.elsewhere" } };
    amount += actor.calculateDamage([part], options).amount;
    sent = JSON.stringify(options);
  }
  // Meanwhile the GM's chat log previews some other damage.
  actor.calculateDamage([{ value: 1, type: "psychic" }], {});
  const options = Object.defineProperty(JSON.parse(sent), "originatingMessage", { value: card });
  const { value, effectiveMax } = actor.system.attributes.hp;
  const updates = { "system.attributes.hp.value": Math.max(0, Math.min(value - amount, effectiveMax)) };
  if (Hooks.call("dnd5e.preApplyDamage", actor, amount, updates, options) === false) return;
  await actor.update(updates, { ...options });
  Hooks.callAll("dnd5e.applyDamage", actor, amount, options);
  await settle();
}

/** A use starts a workflow on dnd5e's own card. */
export async function useThroughMidi(activity, tokens) {
  target(...tokens);
  const workflow = new (class Workflow {
    activity = activity;
    targets = new Set(tokens.map(({ object }) => object));
    hitTargets = new Set();
  })();
  const { message } = await activity.use(
    { workflow, subsequentActions: false },
    { configure: false },
    { data: { flags: { "midi-qol": { messageType: "attack" } } } },
  );
  await settle();
  return Object.assign(workflow, { card: message, itemCardUuid: message.uuid });
}

export async function completeWorkflow(workflow, { checksHits = true } = {}) {
  const installed = globalThis.MidiQOL;
  globalThis.MidiQOL = { configSettings: () => ({ autoCheckHit: checksHits ? "all" : "none" }) };
  Hooks.callAll("midi-qol.RollComplete", workflow);
  globalThis.MidiQOL = installed;
  await settle();
}

/**
 * `hits` are the tokens that Midi-QOL finds hit once reactions are over. The rest are its settings.
 * Returns the activity's card.
 */
export async function attackThroughMidi(weapon, face, tokens, { hits = [], postsRolls = false, ...settings }) {
  const workflow = await useThroughMidi(activityIn(weapon, "attack"), tokens);
  dice(d(20, face));
  [workflow.attackRoll] = await workflow.activity.rollAttack(
    { workflow },
    { configure: false },
    { create: postsRolls },
  );
  workflow.hitTargets = new Set(hits.map(({ object }) => object));
  const [damage] = await workflow.activity.rollDamage({ workflow }, { configure: false }, { create: postsRolls });
  for (const { actor } of settings.appliesDamage ? hits : [])
    await applyThroughMidi(actor, [{ value: damage.total, type: damage.options.type }], workflow.card);
  await completeWorkflow(workflow, settings);
  return workflow.card;
}

/** Its wrapper holds back dnd5e's message, throws 3D dice in the roll's mode, then posts if asked. Returns those modes. */
export async function savingThroughMidi(actor, act) {
  const modes = [];
  const wrapped = actor.rollSavingThrow.bind(actor);
  actor.rollSavingThrow = async (config, dialog, { create, ...message }) => {
    const rolls = await wrapped(config, dialog, { ...message, create: false });
    modes.push(message.rollMode ?? "public");
    if (create !== false) await ChatMessage.create({ ...message.data, rolls: rolls.map((roll) => roll.toJSON()) });
    return rolls;
  };
  await act().finally(() => delete actor.rollSavingThrow);
  return modes;
}
