// Plays a sentence's clauses into a draft.
import type { Clause } from "../grammar/clauses.ts";
import { type Lead, LEAD_KINDS } from "../grammar/phrase.ts";
import { onResult } from "../grammar/results.ts";
import { type Draft, refuse } from "./draft.ts";
import { isEvent, outside, type Place, START } from "./place.ts";

function moved(draft: Draft, place: Place, leads: Lead[], { act, opening }: Clause): Place {
  // In "after 3 days, at each dawn, …" the wait comes once, and not after each dawn.
  const [first, ...others] = leads;
  const waitsFirst = leads === opening && first?.lead === "delay" && others.some(({ lead }) => lead === "trigger");
  const inOrder = (some: Lead[]): Lead[] => LEAD_KINDS.flatMap((kind) => some.filter(({ lead }) => lead === kind));
  const ordered = waitsFirst ? [first, ...inOrder(others)] : inOrder(leads);
  const count = (kind: Lead["lead"]): number => leads.filter(({ lead }) => lead === kind).length;
  // One rule has one trigger and one branch, and a second would be dropped.
  if (count("trigger") + count("result") > 1 || count("delay") > 1) refuse();
  return ordered.reduce((from, lead) => lead.move(draft, from, act), place);
}

/** Where a clause starts that opens a sentence or follows a semicolon. */
function freshStart({ opening, closing, links, act: { act } }: Clause, home: Place, last: Place): Place {
  const kinds = [...opening, ...closing.flat()].map(({ lead }) => lead);
  const located = kinds.some((kind) => kind === "trigger" || kind === "result" || kind === "delay");
  const general = act === "ending" || act === "fact" || act === "limit";
  const anchored = links.includes("patient") || kinds.includes("state") || kinds.includes("span") || general;
  if (last.shut && !general && !kinds.includes("result")) refuse();
  if ((last.sealed && !anchored && !kinds.includes("result")) || (links.includes("then") && (!last.result || located)))
    refuse();

  if (last.lost && !last.sealed && !home.lost && links.includes("patient")) return home;
  if (!isEvent(last))
    return { ...(last.timed || last.lost ? last : home), result: undefined, span: undefined, while: [] };
  const base = { ...home, stage: last.timed ? last.stage : home.stage, timed: last.timed };
  if (located || act === "fact" || act === "limit" || act === "edge") return base;
  const leans = act === "echo" || links.includes("also") || links.includes("then");
  if (leans && (last.result ?? (act !== "effect" && last.when?.length))) return { ...last, span: undefined };
  // It may go on from the event before it, or be true all along.
  return { ...base, lost: !links.includes("patient") };
}

function opposite({ result, while: states }: Place): Place {
  if (typeof result?.save !== "number" || result.if.length || states.length) refuse();
  return { ...START, result: { ...result, branch: result.branch === "pass" ? "fail" : "pass" } };
}

/** With `afterSave`, the clauses go on from a save that has just been read. Returns where they leave off. */
export function playClauses(draft: Draft, clauses: Clause[], home: Place, from: Place, afterSave = false): Place {
  let [place, saving] = [from, afterSave];
  const vague = clauses.every(({ act }) => act.act === "colour");
  for (const [index, clause] of clauses.entries()) {
    const { joint, opening, closing, act } = clause;
    if (clause.links.includes("otherwise")) place = opposite(place);
    else if ((!index && !afterSave) || joint === ";") place = freshStart(clause, home, place);
    if (joint === "or") place = saving ? onResult(draft, place, "fail") : refuse();
    else if (joint === "and" && opening.some(({ lead }) => lead === "trigger") && !place.result) place = outside(place);
    const start = (place = moved(draft, place, opening, clause));

    for (const leads of closing) {
      const all = [...opening, ...leads];
      if ((act.act === "fact" && all.length) || all.filter(({ lead }) => lead === "trigger").length > 1) refuse();
      const own = moved(draft, start, leads, clause);
      // What follows a save has to say which result it follows.
      const unplaced = saving && !own.result && own.when === start.when && !opening.length && joint !== ";";
      if ((unplaced && act.act !== "edge" && act.act !== "ending") || (unplaced && joint) || (vague && isEvent(own)))
        refuse();
      const carries = act.act === "onset" || act.act === "save" || act.act === "colour" || index === clauses.length - 1;
      place = act.apply(draft, own) ?? (carries ? own : start);
    }
    saving = act.act === "save" || (saving && act.act === "edge");
  }
  return place;
}
