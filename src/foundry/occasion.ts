import type { Clock } from "../core/clock.ts";
import type { Occasion } from "../core/course/step.ts";
import { calendar } from "./time.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "sickbed.preInfect": (actor: Actor, definition: object) => boolean | void;
    }
  }
}

/** The world as the rules engine sees it. Its dice come from Foundry's generator, and are never shown or posted. */
export function occasionAt({ offset, dawn }: Clock, worldTime: number, actor: Actor): Occasion {
  return {
    now: worldTime + offset,
    dawn,
    calendar: calendar(),
    card: "",
    roll: (faces) => new foundry.dice.terms.Die({ faces }).randomFace(),
    newId: () => foundry.utils.randomID(),
    mayInfect: (disease) => Hooks.call("sickbed.preInfect", actor, structuredClone(disease)),
  };
}
