// Uses, attacks and a healer's checks concern other people's actors, so they reach the GM as chat messages.
// The sender marks the message as pending, and the GM's client clears the mark: it waits for an absent GM, and counts once.
import { listensFor } from "../../core/course/signals.ts";
import { attackIn, damageActivityIn, hitBehind, type Use, useIn } from "../../dnd5e/messages.ts";
import { isCasting } from "../../dnd5e/triggers.ts";
import { carriedBy } from "../records/carriers.ts";
import { census } from "../records/census.ts";
import { actorAt, chartOf } from "../records/charts.ts";
import { cureUseOf, isGeneralCure, namesSource } from "../records/cures.ts";
import { envelope } from "../records/inbox.ts";

export const PENDING = "flags.sickbed.pending";
export const DETECTION_SPELL = "detect-poison-and-disease";

export const isPending = (message: ChatMessage): boolean => foundry.utils.getProperty(message, PENDING) === true;

/** Its targets, then its user. */
export function peopleIn({ activity, targets }: Use): Actor[] {
  return [...new Set([...targets.map(actorAt), activity.actor].flatMap((actor) => actor ?? []))];
}

export const takesRemedy = (actor: Actor, item: string): boolean =>
  chartOf(actor).patient.cases.some(({ disease }) => disease.remedies.some((remedy) => remedy.item === item));

/** Those whose disease feeds on the spell. The caster's own casting is counted by itself. */
export function fedBy(use: Use): Actor[] {
  const feeds = (actor: Actor): boolean =>
    actor !== use.activity.actor &&
    chartOf(actor).patient.cases.some((illness) => listensFor(illness, { type: "affectedBySpell" }));
  return isCasting(use.activity) ? peopleIn(use).filter(feeds) : [];
}

function isMedical(use: Use): boolean {
  const cure = cureUseOf(use.activity, use.scaling);
  const { source } = cure;
  if (isGeneralCure(cure) || source === DETECTION_SPELL || fedBy(use).length) return true;
  return peopleIn(use).some((actor) => takesRemedy(actor, source) || namesSource(chartOf(actor).patient, source));
}

function matters(message: ChatMessage): boolean {
  const use = useIn(message);
  if (use) return carriedBy(use.activity.item).length > 0 || (census.hasPatients() && isMedical(use));
  const attack = attackIn(message);
  return !!attack?.hit.length && [attack.activity.item, attack.ammunition].some((item) => carriedBy(item).length);
}

export function registerDeeds(): void {
  Hooks.on("preCreateChatMessage", (message) => {
    if (matters(message)) message.updateSource({ [PENDING]: true } as object);
  });

  // An attack made with no target shows whom it hit only when its damage is applied.
  Hooks.on("dnd5e.preApplyDamage", (actor, amount, updates, { originatingMessage: message }) => {
    if (!message?.id || amount < 0 || !carriedBy(damageActivityIn(message)?.item).length) return;
    const hit = hitBehind(message, actor.uuid ?? "");
    if (hit) Object.assign(updates, envelope(actor, { type: "struck", message: message.id, hit }));
  });
}
