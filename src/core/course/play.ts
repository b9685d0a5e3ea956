// The rules engine's one entry: a patient, a creature and an event give the next patient and what happened.
import { dayOf } from "../attention.ts";
import type { Creature, Vitals } from "../creature.ts";
import type { Line } from "../lines.ts";
import { type Case, copy, needsNights, type Patient, type Save } from "../patient.ts";
import { allEffects, rested, shiftOf } from "../symptoms.ts";
import { abilityFor } from "../variants.ts";
import { detect, diagnose, nurse, recuperate } from "./care.ts";
import { applyCure, offerCure } from "./cures.ts";
import { decide } from "./decisions.ts";
import { editCase, editLegacy, revise } from "./edits.ts";
import { endCase } from "./ending.ts";
import type { Event } from "./events.ts";
import { admit, expose, infect } from "./infection.ts";
import { closeLedger } from "./ledger.ts";
import { reviewPauses } from "./pauses.ts";
import { noteRestLosses } from "./rest-losses.ts";
import { fire } from "./rules.ts";
import { type Edge, edgeOf, recordResult } from "./saves.ts";
import { settle, staysSettled } from "./settle.ts";
import { listensFor } from "./signals.ts";
import { type Occasion, type Spread, Step } from "./step.ts";
import { catchUp } from "./timers.ts";
import { effectiveMaxHp, hitPoints } from "./values.ts";
import { helps } from "./verdicts.ts";
import { isSave } from "./waiting.ts";

export interface Played {
  patient: Patient;
  vitals: Vitals;
  lines: Line[];
  spreads: Spread[];
}

function adjustExposure(
  step: Step,
  { question: id, dc, variant, askedOn }: Extract<Event, { type: "adjustExposure" }>,
): void {
  const question = step.patient.questions.find((open) => open.id === id);
  const illness = question && step.caseOf(question.case);
  if (illness?.phase !== "exposed") return;
  if (variant !== undefined) illness.variant = variant ?? undefined;
  illness.dc = dc ?? illness.dc;
  if (!question || !isSave(question)) return;
  question.ability = abilityFor(illness, illness.disease.exposure.save?.ability ?? "con");
  question.dc = dc ?? question.dc;
  question.askedOn ??= askedOn;
}

/** Another sleeper may have begun the night, so that its damage came before this rest healed the patient. */
function keepNightDamage(step: Step): void {
  const { nightDamage } = step.patient;
  if (!nightDamage || nightDamage.night !== step.occasion.night) return;
  step.hp = Math.min(step.hp, Math.max(0, effectiveMaxHp(step) - nightDamage.amount));
}

function finishLongRest(step: Step): void {
  const { night } = step.occasion;
  if (step.patient.cases.some(needsNights)) step.patient.sleptAt = dayOf(step.occasion);
  for (const illness of step.infections())
    if (!night || illness.onsetNight !== night) fire(step, illness, { type: "longRest" });
}

function noticeRemovedEffect(step: Step, id: string): void {
  const { patient, occasion } = step;
  const title = step.caseOf(id)?.disease.name ?? patient.scars.find((scar) => scar.id === id)?.name;
  if (!title || patient.questions.some((question) => question.type === "effectRemoved" && question.case === id)) return;
  patient.questions.push({
    type: "effectRemoved",
    id: occasion.newId(),
    case: id,
    card: occasion.card,
    at: step.now,
    title,
  });
}

function applyRemedy(step: Step, item: string): void {
  for (const illness of step.infections()) {
    for (const { id, label } of illness.disease.remedies.filter((remedy) => remedy.item === item)) {
      step.log(illness, "treated", { label });
      fire(step, illness, { type: "remedy", name: id });
    }
  }
}

function handleForCase(step: Step, illness: Case, event: Extract<Event, { case: string }>): void {
  switch (event.type) {
    case "cure":
      return endCase(step, illness, "cured");
    case "applyCure":
      return applyCure(step, illness, event.use);
    case "care":
      return nurse(step, illness, event);
    case "recuperate":
      return recuperate(step, illness);
    case "company":
      illness.companyDay = dayOf(step.occasion);
      return step.log(illness, "company", {}, "gm");
    case "timer": {
      const timer = illness.timers.find(({ id }) => id === event.timer);
      if (timer) timer.since = step.now - timer.length;
      return;
    }
    case "reveal":
      illness.revealed = event.revealed;
      return;
    case "circumstance":
      illness.circumstances[event.circumstance] = event.choice;
      return step.withdraw((question) => question.type === "stretch" && question.case === event.case);
    case "freeze":
      if (!!illness.frozen !== event.frozen) step.log(illness, event.frozen ? "frozen" : "thawed", {}, "gm");
      illness.frozen = event.frozen;
      return reviewPauses(step);
    case "edit":
      return editCase(step, illness, event);
    case "revise":
      return revise(step, illness, event.disease);
  }
}

function handle(step: Step, event: Event): void {
  switch (event.type) {
    case "observe":
      return;
    case "expose":
      return expose(step, event.contact);
    case "infect": {
      const admitted = admit(step, event.contact);
      return admitted && infect(step, admitted, event);
    }
    case "adjustExposure":
      return adjustExposure(step, event);
    case "answer":
      return recordResult(step, event.question, event.result);
    case "decide":
      return decide(step, event.question, event.choice);
    case "longRest":
      return finishLongRest(step);
    case "signal":
      for (const each of step.infections())
        if ((event.case ?? each.id) === each.id && !helps(step, each, event.cure)) fire(step, each, event.signal);
      return;
    case "targeted":
      for (const each of step.infections()) {
        if (!each.paused && listensFor(each, { type: "affectedBySpell" }) && !helps(step, each, event.cure))
          step.ask(each, { type: "spell", spell: event.spell });
      }
      return;
    case "offerCure":
      return offerCure(step, event.use, event.unsure);
    case "remedy":
      return applyRemedy(step, event.item);
    case "diagnose":
      return diagnose(step, event.healer, event.total);
    case "detect":
      return detect(step, event.finder, event.kinds, event.unsure);
    case "editLegacy":
      return editLegacy(step, event.id, event.secondsLeft);
    case "effectRemoved":
      return noticeRemovedEffect(step, event.id);
    default: {
      const illness = step.caseOf(event.case);
      return illness && handleForCase(step, illness, event);
    }
  }
}

function closeHitPoints(step: Step): number {
  const { patient, occasion, creature, startingMaxHpShift } = step;
  const wounds = step.wounds + step.oldWounds;
  if (wounds && occasion.night) {
    const earlier = patient.nightDamage?.night === occasion.night ? patient.nightDamage.amount : 0;
    patient.nightDamage = { night: occasion.night, amount: earlier + wounds };
  }
  if (!wounds && shiftOf(allEffects(patient), "maxHp") === startingMaxHpShift) return step.hp;
  // Hit points stored above a lowered maximum must not come back with it.
  step.hp = Math.min(step.hp, Math.max(0, creature.maxHp + startingMaxHpShift));
  return hitPoints(step);
}

export function play(patient: Patient, creature: Creature, event: Event, occasion: Occasion): Played {
  return playInPlace(copy(patient), creature, event, occasion);
}

/** Whether the event does no more than let time pass. */
function isIdle({ patient }: Step, { type }: Event): boolean {
  return type === "observe" || (type === "longRest" && !patient.cases.some((illness) => listensFor(illness, { type })));
}

/**
 * For whoever plays many events on a copy of their own. `isUntouched` says that the patient and the creature are as
 * the last event left them.
 */
export function playInPlace(
  patient: Patient,
  creature: Creature,
  event: Event,
  occasion: Occasion,
  isUntouched = false,
): Played {
  const step = new Step(event.type === "longRest" ? rested(patient) : patient, creature, occasion);
  if (event.type === "longRest") {
    keepNightDamage(step);
    noteRestLosses(step, patient, "long");
  } else if (event.type === "signal" && event.signal.type === "shortRest") noteRestLosses(step, patient, "short");
  if (!isUntouched || !staysSettled(patient)) {
    reviewPauses(step);
    settle(step);
  }
  catchUp(step);
  const isSettled = isIdle(step, event) && staysSettled(step.patient);
  handle(step, event);
  if (!isSettled) {
    settle(step);
    catchUp(step);
  }

  step.patient.immunities = step.patient.immunities.filter(({ until }) => until > occasion.now);
  const vitals = { hp: closeHitPoints(step), tempHp: step.tempHp, exhaustion: closeLedger(step), dead: step.dead };
  return { patient: step.patient, vitals, lines: step.lines, spreads: step.spreads };
}

export function saveEdge(patient: Patient, creature: Creature, save: Save, occasion: Occasion): Edge {
  return edgeOf(new Step(patient, creature, occasion), save);
}
