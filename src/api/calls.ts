// The API's calls that return a promise. They load with the first one made.
import type { Case } from "../core/patient.ts";
import type { Method } from "../dnd5e/healers.ts";
import { command, exposeActors, tellCases } from "../foundry/commands.ts";
import { type DiseaseReference, loadDisease } from "../foundry/library.ts";
import { checkSpan, checkWhole } from "../foundry/numbers.ts";
import { drained, enqueue } from "../foundry/queue.ts";
import { chartOf, nameOf, sourceOf, uuidOf } from "../foundry/records/charts.ts";
import { cureTable, namedCureUse, namesSource } from "../foundry/records/cures.ts";
import { apparentCases, isInformed } from "../foundry/records/secrets.ts";
import { rollOwnSaves } from "../foundry/table/own-rolls.ts";
import { makeVisit } from "../foundry/table/visits.ts";
import { Refused } from "../foundry/text.ts";
import { checkChoice, checkGm, checkMethod, checkVariant, creatureOf, creaturesIn } from "./arguments.ts";
import type {
  CureOptions,
  ExposeOptions,
  Forecast,
  InfectOptions,
  ParsedDisease,
  Target,
  Targets,
  TimeOptions,
} from "./public.ts";

/** In the queue, so that calls take effect in the order they were made. */
function load(reference: DiseaseReference): ReturnType<typeof loadDisease> {
  checkGm();
  return enqueue(() => loadDisease(reference));
}

/** A running case needs no definition, which may have been deleted since. */
async function casesOf(actors: Actor[], reference: DiseaseReference): Promise<{ actor: Actor; illness: Case }[]> {
  checkGm();
  await drained();
  const named = (identifier: unknown): { actor: Actor; illness: Case }[] =>
    actors.flatMap((actor) =>
      chartOf(actor)
        .patient.cases.filter(({ disease }) => disease.identifier === identifier)
        .map((illness) => ({ actor, illness })),
    );
  return named(reference).length ? named(reference) : named((await load(reference)).identifier);
}

export async function expose(
  actors: Targets,
  disease: DiseaseReference,
  { dc, variant, source }: ExposeOptions = {},
): Promise<void> {
  checkWhole({ dc });
  checkVariant(variant);
  const giver = source && sourceOf(creatureOf(source));
  await exposeActors(creaturesIn(actors), { disease: await load(disease), dc, variant, source: giver });
}

export async function infect(actors: Targets, reference: DiseaseReference, options: InfectOptions = {}): Promise<void> {
  const { symptomatic, severity, variant, force, dc } = options;
  checkWhole({ severity, dc });
  checkVariant(variant);
  const uuids = creaturesIn(actors).map(uuidOf);
  const source = options.source && sourceOf(creatureOf(options.source));
  const disease = await load(reference);
  const limit = disease.severity ? (disease.severity.limit ?? Infinity) : 1;
  if ((severity ?? 1) > limit) throw new Refused("severityLimit", { name: disease.name, limit });
  const contact = { disease, variant, force, dc, source };
  await command({ type: "contact", actors: uuids, event: { type: "infect", contact, symptomatic, severity } });
}

export async function cure(actors: Targets, disease: DiseaseReference): Promise<void> {
  await tellCases(await casesOf(creaturesIn(actors), disease), (id) => ({ type: "cure", case: id }));
}

export async function reveal(actors: Targets, disease: DiseaseReference, revealed = true): Promise<void> {
  await tellCases(await casesOf(creaturesIn(actors), disease), (id) => ({ type: "reveal", case: id, revealed }));
}

export async function freeze(actors: Targets, disease: DiseaseReference, frozen = true): Promise<void> {
  await tellCases(await casesOf(creaturesIn(actors), disease), (id) => ({ type: "freeze", case: id, frozen }));
}

export async function applyCure(
  target: Target,
  disease: DiseaseReference,
  { source = "", level, points }: Partial<CureOptions> = {},
): Promise<void> {
  checkWhole({ level, points });
  const actor = creatureOf(target);
  const cases = (await casesOf([actor], disease)).filter(({ illness }) => illness.phase !== "exposed");
  if (!namesSource(chartOf(actor).patient, source)) checkChoice("source", source, [...cureTable().keys()]);
  if (!cases.length) throw new Refused("notSickWith", { name: nameOf(actor) });
  await tellCases(cases, (id) => ({ type: "applyCure", case: id, use: namedCureUse({ source, level, points }) }));
}

export async function roll(targets: Targets): Promise<void> {
  const actors = creaturesIn(targets);
  if (game.user.isGM) return command({ type: "roll", actors: actors.map(uuidOf) });
  for (const actor of actors) await rollOwnSaves(actor);
}

/** A player can name only a disease that they know of, or trying names would be a diagnosis. */
async function caseToTreat(patient: Actor, disease: DiseaseReference): Promise<string> {
  const known = apparentCases(patient).filter((illness) => isInformed(game.user, illness));
  const named = known.find((illness) => illness.disease.identifier === disease);
  const byId = apparentCases(patient).find(({ id }) => id === disease);
  const { identifier } = (named ?? byId)?.disease ?? (await loadDisease(disease));
  const illness = byId ?? known.find((each) => each.disease.identifier === identifier);
  if (!illness) throw new Refused("notSickWith", { name: nameOf(patient) });
  return illness.id;
}

export async function treat(
  healer: Target,
  target: Target,
  { disease, using = "medicine" }: { disease?: DiseaseReference; using?: Method } = {},
): Promise<void> {
  checkMethod(using);
  const patient = creatureOf(target);
  await drained();
  await makeVisit(creatureOf(healer), patient, {
    purpose: "nurse",
    using,
    case: disease && (await caseToTreat(patient, disease)),
  });
}

export async function diagnose(healer: Target, patient: Target): Promise<void> {
  await drained();
  await makeVisit(creatureOf(healer), creatureOf(patient), { purpose: "diagnose", using: "medicine" });
}

export async function passTime({
  days,
  hours,
  minutes,
  rest = true,
  care = [],
  stopFor = "anyone",
}: TimeOptions = {}): Promise<void> {
  checkChoice("stopFor", stopFor, ["anyone", "party"]);
  const nursing = care.map(({ healer, patient, using = "medicine" }) => {
    checkMethod(using);
    return { healer: uuidOf(creatureOf(healer)), patient: uuidOf(creatureOf(patient)), using };
  });
  await command({
    type: "passTime",
    skip: { seconds: checkSpan({ days, hours, minutes }), rest, care: nursing, stopFor },
  });
}

export const undo = (): Promise<void> => command({ type: "undo" });

export async function forecast(target: Target, disease: DiseaseReference): Promise<Forecast> {
  const [actor, definition] = [creatureOf(target), await load(disease)];
  return (await import("../foundry/forecasts.ts")).forecastFor(actor, definition);
}

export async function parse(text: string): Promise<ParsedDisease[]> {
  if (typeof text !== "string") throw new Refused("notText", { value: typeof text });
  const { parseDiseases } = await import("../core/import/parse.ts");
  return parseDiseases(text).map(({ definition, unparsed }) => ({ definition, unparsed }));
}
