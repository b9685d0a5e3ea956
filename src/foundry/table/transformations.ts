// A disease follows its patient into another form, and back with whatever has happened meanwhile.
import type { Chart } from "../../core/journal.ts";
import { EXHAUSTION, EXHAUSTION_EFFECT, exhaustionOf } from "../../dnd5e/creature.ts";
import { symptomsOn } from "../../dnd5e/effects.ts";
import { baseOf, CHART, chartChanges, chartOf, chartTextOf, uuidOf } from "../records/charts.ts";
import { bodyOf, FORM, type Form, formOf } from "../records/forms.ts";
import { showError } from "../text.ts";
import { witness } from "../writer/resolver.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "dnd5e.transformActorV2": (actor: Actor, source: Actor, data: object) => void;
      "dnd5e.revertOriginalForm": (actor: Actor) => void;
    }
  }
}

const { getProperty, setProperty } = foundry.utils;

const actorsNamedIn = (actor: Actor, flag: string): Actor[] =>
  [getProperty(actor, `flags.dnd5e.${flag}`) as string | string[]].flat().flatMap((id) => game.actors.get(id) ?? []);

/** An original that was healthy when it changed may have caught something of its own since. */
function chartOnReturn(form: Actor, original: Actor): Chart {
  const chart = chartOf(form);
  const own = chartOf(original).patient;
  const cases = own.cases.filter(
    ({ id }) => ![...chart.patient.cases, ...chart.patient.history].some((each) => each.id === id),
  );
  if (!cases.length) return chart;
  const { patient } = chart;
  const questions = own.questions.filter((question) => cases.some(({ id }) => id === question.case));
  return {
    patient: { ...patient, cases: [...patient.cases, ...cases], questions: [...patient.questions, ...questions] },
    journal: [],
  };
}

const returned = new WeakSet<Actor>();
/** Being deleted, perhaps along with their forms. */
const doomed = new WeakSet<Actor>();

/** On the client that ends the form, which owns both actors, so that it needs no GM. */
async function carryBack(form: Actor, { staysInWorld }: { staysInWorld: boolean }): Promise<void> {
  const [original] = actorsNamedIn(form, "originalActor");
  if (!original || doomed.has(original) || !formOf(form) || bodyOf(form) !== form || returned.has(form)) return;
  const forms = [...actorsNamedIn(form, "previousActorIds").filter((each) => each !== original), form];
  for (const each of forms) returned.add(each);
  const writes: Promise<unknown>[] = [];
  if (chartTextOf(form) !== chartTextOf(original) && (formOf(form)?.of || chartTextOf(form))) {
    const chart = chartChanges(original, chartOnReturn(form, original), original.uuid ?? "");
    writes.push(original.update({ ...chart, [EXHAUSTION]: exhaustionOf(form) } as Actor.UpdateData));
  }
  // A player can't delete a form, so what is left of it must not pass for a patient.
  const husks = staysInWorld && chartTextOf(form) ? forms : [];
  if (husks.length) writes.push(Actor.updateDocuments(husks.map(({ id }) => ({ _id: id, [CHART]: "", [FORM]: null }))));
  await Promise.all(writes);
}

/** dnd5e is about to make the token anew from what it saved at the change, so that is brought up to date. */
function refreshSavedToken(actor: Actor): void {
  const saved = getProperty(actor.token ?? {}, "flags.dnd5e.previousActorData") as
    | { effects?: { _id: string }[] }
    | undefined;
  if (!saved || [getProperty(saved, CHART) ?? "", chartTextOf(baseOf(actor))].includes(chartTextOf(actor))) return;
  const isOurs = (effect: { _id: string | null }): boolean =>
    effect._id === EXHAUSTION_EFFECT || !!symptomsOn(effect as ActiveEffect);
  setProperty(saved, CHART, chartTextOf(actor));
  setProperty(saved, EXHAUSTION, exhaustionOf(actor));
  const current = actor.effects.filter(isOurs).map((effect) => effect.toObject() as { _id: string });
  saved.effects = [...(saved.effects ?? []).filter((effect) => !isOurs(effect)), ...current];
}

export function registerTransformations(): void {
  Hooks.on("dnd5e.transformActorV2", (actor, _, data) => {
    const { cases, scars } = chartOf(actor).patient;
    const { of, depth = 0 } = formOf(actor) ?? {};
    setProperty(data, FORM, { of: cases.length + scars.length ? uuidOf(actor) : of, depth: depth + 1 } satisfies Form);
  });

  Hooks.on("dnd5e.revertOriginalForm", (actor) => {
    if (actor.isToken) refreshSavedToken(actor);
    else carryBack(actor, { staysInWorld: !game.user.isGM }).catch(showError);
  });
  // Tables also end a form by deleting it, or by putting the original back on the map.
  Hooks.on("preDeleteActor", (actor) => {
    doomed.add(actor);
    setTimeout(() => doomed.delete(actor));
    carryBack(actor, { staysInWorld: false }).catch(showError);
  });
  Hooks.on("preCreateToken", ({ actorLink, actorId }) => {
    const actor = actorLink ? game.actors.get(actorId ?? "") : undefined;
    if (actor && !formOf(actor)) carryBack(bodyOf(actor), { staysInWorld: true }).catch(showError);
  });

  // The original's effects are as it left them.
  const review = (form: Actor): void => {
    for (const original of actorsNamedIn(form, "originalActor"))
      if (chartTextOf(original)) witness(original, { type: "observe" });
  };
  Hooks.on("deleteActor", review);
  Hooks.on("updateActor", (actor, changes) => {
    if (getProperty(changes, FORM) === null) review(actor);
  });
}
