// A player answers a save with an ordinary dnd5e roll. Its message names the save, and waits in chat for the GM's client.
import { saveEdge } from "../core/course/play.ts";
import { readySaves } from "../core/course/saves.ts";
import type { Save, SaveResult } from "../core/patient.ts";
import { exhaustionHasSynced, readCreature } from "../dnd5e/creature.ts";
import { resultOf, rollSave } from "../dnd5e/saves.ts";
import type { D20Roll } from "../dnd5e/types.ts";
import { actorAt, chartOf, nameOf } from "./charts.ts";
import { effectsAreCurrent } from "./effects.ts";
import { occasionAt } from "./occasion.ts";
import type { Operation } from "./operation.ts";
import { untilActor } from "./queue.ts";
import { caseOn, isRevealed, mayRoll, owns, seesQuestion } from "./secrets.ts";
import { Refused } from "./text.ts";
import { storedClock } from "./time.ts";

interface Answer {
  actor: Actor;
  save: Save;
  message: ChatMessage;
}

/** By save. Only the first roll for a save counts. */
const waiting = new Map<string, Answer>();
const rolling = new Set<string>();

const isOpen = (actor: Actor, id: string): boolean =>
  chartOf(actor).patient.questions.some(
    (question) => question.id === id && question.type === "save" && !question.result,
  );

export const isAnswered = ({ id }: Save): boolean => waiting.has(id);

/** Notes a message if it answers an open save that its author may roll. */
export function noteAnswer(message: ChatMessage): Answer | undefined {
  const flag = foundry.utils.getProperty(message, "flags.sickbed.answer") as
    | { actor: string; save: string }
    | undefined;
  if (!flag || waiting.has(flag.save) || !message.author || !message.rolls.length) return undefined;
  const actor = actorAt(flag.actor);
  const save = actor && chartOf(actor).patient.questions.find(({ id }) => id === flag.save);
  if (!actor || save?.type !== "save" || !isOpen(actor, save.id) || !mayRoll(message.author, actor, save))
    return undefined;
  waiting.set(save.id, { actor, save, message });
  return waiting.get(save.id);
}

export function playAnswers(operation: Operation): void {
  for (const [id, { actor, message }] of waiting) {
    if (!isOpen(actor, id) || !actorAt(actor.uuid ?? "")) {
      waiting.delete(id);
      continue;
    }
    const save = readySaves(operation.bed(actor).chart.patient).find((ready) => ready.id === id);
    if (save)
      operation.play(actor, {
        type: "answer",
        question: id,
        result: resultOf(message.rolls[0] as unknown as D20Roll, save),
      });
  }
}

/** Rolls on this client. A player's roll is posted, and is its own answer; the GM's is only returned. */
export async function rollHere(actor: Actor, save: Save, configure: boolean): Promise<SaveResult | undefined> {
  if (!mayRoll(game.user, actor, save)) throw new Refused("notYourSave", { name: nameOf(actor) });
  if (rolling.has(save.id) || isAnswered(save)) return undefined;
  const { patient } = chartOf(actor);
  const edge = saveEdge(
    patient,
    readCreature(actor),
    save,
    occasionAt(storedClock().clock, game.time.worldTime, actor),
  );
  const flags = game.user.isGM ? undefined : { sickbed: { answer: { actor: actor.uuid, save: save.id } } };
  const showDc = isRevealed(caseOn(actor, save.case));
  rolling.add(save.id);
  return rollSave(actor, save, { ...edge, configure, showDc, flags }).finally(() => rolling.delete(save.id));
}

/** Rolls a player's saves one after another, as far as they can be rolled now. */
export async function rollOwnSaves(actor: Actor): Promise<void> {
  if (!owns(game.user, actor)) throw new Refused("notYourSave", { name: nameOf(actor) });
  const ready = (): Save[] => readySaves(chartOf(actor).patient).filter((save) => seesQuestion(game.user, actor, save));
  const applied = (): boolean =>
    !ready().some(isAnswered) && exhaustionHasSynced(actor) && effectsAreCurrent(actor, chartOf(actor).patient);
  for (let save; (save = ready().find((each) => !isAnswered(each)));) {
    if (!(await rollHere(actor, save, false))) return;
    // The next save takes its modifiers from this one's outcome, which only a GM's client can apply.
    if (game.users.activeGM) await untilActor(applied);
  }
}
