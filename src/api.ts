// The public API, at game.modules.get("sickbed").api. docs/api.md describes it.
import type { Event } from "./core/course/play.ts";
import { type Variant, VARIANTS } from "./core/terms.ts";
import { creaturesOf } from "./dnd5e/creature.ts";
import { rollOwnSaves } from "./foundry/answers.ts";
import { chartOf, nameOf, uuidOf } from "./foundry/charts.ts";
import { command, exposeActors } from "./foundry/commands.ts";
import { type DiseaseReference, loadDisease } from "./foundry/library.ts";
import { enqueue } from "./foundry/queue.ts";
import { idle } from "./foundry/resolver.ts";
import { type CaseSummary, type SaveSummary, summarizeCases, summarizeSaves } from "./foundry/summaries.ts";
import { Refused } from "./foundry/text.ts";

type Target = Actor | Token | TokenDocument;
type Targets = Target | Target[];

function actorOf(target: Target): Actor {
  const actor =
    target instanceof Actor ? target : (target as Target | undefined as { actor?: unknown } | undefined)?.actor;
  if (!(actor instanceof Actor) || actor.pack)
    throw new Refused("notAnActor", { value: (target as { name?: string } | undefined)?.name ?? target });
  return actor;
}

function creaturesIn(targets: Targets): Actor[] {
  const actors = [targets].flat().map(actorOf);
  const other = actors.find((actor) => !creaturesOf(actor).length);
  if (other) throw new Refused("notACreature", { name: nameOf(other) });
  if (!actors.length) throw new Refused("noActors");
  return [...new Set(actors.flatMap(creaturesOf))];
}

function checkOptions({ variant, dc, severity }: { variant?: Variant; dc?: number; severity?: number }): void {
  if (variant !== undefined && !VARIANTS.includes(variant))
    throw new Refused("unknownVariant", { variant, known: VARIANTS.join(", ") });
  for (const [field, value] of Object.entries({ dc, severity })) {
    if (value !== undefined && !(Number.isInteger(value) && value > 0))
      throw new Refused("positiveWhole", { field, value });
  }
}

/** In the queue, so that `idle` waits for a call that was not awaited. */
async function load(reference: DiseaseReference): ReturnType<typeof loadDisease> {
  if (!game.user.isGM) throw new Refused("gmOnly");
  return enqueue(() => loadDisease(reference));
}

export const api = {
  async expose(
    actors: Targets,
    disease: DiseaseReference,
    options: { dc?: number; variant?: Variant } = {},
  ): Promise<void> {
    checkOptions(options);
    await exposeActors(creaturesIn(actors), { disease: await load(disease), dc: options.dc, variant: options.variant });
  },

  async infect(
    actors: Targets,
    reference: DiseaseReference,
    options: { symptomatic?: boolean; severity?: number; variant?: Variant; force?: boolean } = {},
  ): Promise<void> {
    checkOptions(options);
    const { symptomatic, severity, variant, force } = options;
    const uuids = creaturesIn(actors).map(uuidOf);
    const disease = await load(reference);
    const limit = disease.severity ? (disease.severity.limit ?? Infinity) : 1;
    if ((severity ?? 1) > limit) throw new Refused("severityLimit", { name: disease.name, limit });
    await command({
      type: "contact",
      actors: uuids,
      event: { type: "infect", contact: { disease, variant, force }, symptomatic, severity },
    });
  },

  async cure(targets: Targets, reference: DiseaseReference): Promise<void> {
    const actors = creaturesIn(targets);
    await idle();
    const casesOf = (identifier: unknown): [string, Event][] =>
      actors.flatMap((actor) =>
        chartOf(actor)
          .patient.cases.filter(({ disease }) => disease.identifier === identifier)
          .map(({ id }): [string, Event] => [uuidOf(actor), { type: "cure", case: id }]),
      );
    // A running case needs no definition, which may have been deleted since.
    const events = casesOf(reference).length ? casesOf(reference) : casesOf((await load(reference)).identifier);
    await command({ type: "events", events });
  },

  cases: (actor: Target): CaseSummary[] => summarizeCases(actorOf(actor)),

  pending: (actor: Target): SaveSummary[] => summarizeSaves(actorOf(actor)),

  async roll(targets: Targets): Promise<void> {
    const actors = creaturesIn(targets);
    if (game.user.isGM) return command({ type: "roll", actors: actors.map(uuidOf) });
    for (const actor of actors) await rollOwnSaves(actor);
  },

  undo: (): Promise<void> => command({ type: "undo" }),

  idle,
};
