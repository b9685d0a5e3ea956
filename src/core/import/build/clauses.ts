// Plays a sentence's clauses into a draft.
import type { Clause } from "../grammar/clauses.ts";
import { type Lead, LEAD_KINDS } from "../grammar/phrase.ts";
import { type Draft, Refusal, refuse } from "./draft.ts";
import { isEvent, outside, type Place, START } from "./place.ts";
import { noteUnread } from "./reminders.ts";
import { onResult } from "./results.ts";

const ALSO = /\b(?:also|additionally|in addition|as well(?! as)|furthermore|moreover)\b/i;
const THEN = /^\W*(?:\w+ ){0,4}then\b/i;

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
function freshStart(
  draft: Draft,
  { opening, closing, links, text, act: { act } }: Clause,
  home: Place,
  last: Place,
): Place {
  const kinds = [...opening, ...closing.flat()].map(({ lead }) => lead);
  const located = kinds.some((kind) => kind === "trigger" || kind === "result" || kind === "delay");
  const general = act === "ending" || act === "fact" || act === "limit" || act === "onset";
  const anchored = links.includes("patient") || kinds.includes("state") || kinds.includes("span") || general;
  const then = THEN.test(text);
  if (last.shut && !general && !kinds.includes("result")) refuse();
  if (last.sealed && !anchored && !kinds.includes("result")) refuse();
  if (then && (last.lost || !(last.timed ?? (isEvent(last) && !located)))) refuse();

  // Beside a "Frequency", an "Effect" is what each failure does.
  if (draft.frequency !== undefined && act === "harm" && !located && !isEvent(last))
    return { ...START, result: { save: draft.frequency, branch: "fail", if: [] } };
  if (last.lost && !last.sealed && !home.lost && links.includes("patient")) return home;
  // A cure belongs to the phase just spoken of only if it says so, or rules out others there.
  const bound =
    then ||
    kinds.includes("state") ||
    /\bnow\b/i.test(text) ||
    (last.stage.length > 0 && (act === "limit" || /\bonly\b/i.test(text)));
  if ((act === "ending" || act === "limit") && last.timed && !bound && !kinds.includes("delay") && !isEvent(last))
    return home;
  if (!isEvent(last))
    return { ...(last.timed || last.lost ? last : home), result: undefined, span: undefined, while: [] };
  const base = { ...home, stage: last.timed ? last.stage : home.stage, timed: last.timed };
  if (located || act === "fact" || act === "limit" || act === "edge") return base;
  const leans = act === "echo" || then || ALSO.test(text);
  if (leans && (last.result ?? (act !== "effect" && last.when?.length))) return { ...last, span: undefined };
  // It may go on from the event before it, or be true all along.
  const recurs =
    !last.result && !!last.when?.length && last.when.every(({ type }) => ["every", "dawn", "longRest"].includes(type));
  const lost = !links.includes("patient") && !(recurs && act === "effect" && !kinds.includes("span"));
  return { ...base, lost, stuck: lost && (last.result?.branch === "fail" || last.when?.[0]?.type === "becomesTrue") };
}

function opposite({ result, while: states }: Place): Place {
  if (typeof result?.save !== "number" || result.if.length || states.length) refuse();
  return { ...START, result: { ...result, branch: result.branch === "pass" ? "fail" : "pass" } };
}

const isRule = ({ act: { act } }: Clause): boolean => act !== "colour" && act !== "aside" && act !== "unread";

/** The clauses that share one's leads. */
function fellows(clauses: Clause[], at: number): Clause[] {
  const opens = ({ opening, joint }: Clause): boolean => opening.length > 0 || joint === ";" || joint === "or";
  const next = clauses.findIndex((clause, index) => index > at && opens(clause));
  return clauses.slice(
    Math.max(
      0,
      clauses.findLastIndex((clause, index) => index <= at && opens(clause)),
    ),
    next < 0 ? undefined : next,
  );
}

/** With `afterSave`, the clauses go on from a save that has just been read. Returns where they leave off. */
export function playClauses(draft: Draft, clauses: Clause[], home: Place, from: Place, afterSave = false): Place {
  let [place, saving, index] = [from, afterSave, 0];
  let previous: Place | undefined;
  draft.acted = clauses.some(isRule);

  function play(clause: Clause): void {
    const { joint, opening, closing, act } = clause;
    draft.clause = clause.text;
    if (clause.lost) place = home;
    else if (clause.links.includes("otherwise"))
      place =
        place.result && isEvent(place)
          ? opposite(place)
          : place.cures || !isEvent(place)
            ? freshStart(draft, clause, home, place)
            : refuse();
    else if ((!index && !afterSave) || joint === ";") place = freshStart(draft, clause, home, place);
    // What a save is made "to" do is not done on a failure.
    if (joint === "or" || (saving && act.act === "unread" && /^to\b/i.test(clause.words)))
      place = saving ? onResult(draft, place, "fail") : refuse();
    else if (joint === "and" && opening.some(({ lead }) => lead === "trigger") && !place.result) place = outside(place);
    const start = (place = clause.lost ? { ...home, lost: true } : moved(draft, place, opening, clause));
    if (
      /\bimmediately\b/i.test(clause.text) &&
      isRule(clause) &&
      act.act !== "onset" &&
      !isEvent(start) &&
      !start.timed
    )
      draft.immediate ||= !draft.definition.incubation;

    for (const leads of closing) {
      const all = [...opening, ...leads];
      if (
        (act.act === "fact" && all.some(({ lead }) => lead !== "state")) ||
        all.filter(({ lead }) => lead === "trigger").length > 1
      )
        refuse();
      // "…, and its maximum drops by as much" happens when the damage does.
      const own: Place =
        act.act === "echo" && joint === "and" && !all.length && previous
          ? previous
          : moved(draft, start, leads, clause);
      previous = own;
      if (act.act === "fact" && own.while.length) refuse();
      // What follows a save has to say which result it follows.
      const unplaced = saving && !own.result && own.when === start.when && !opening.length && joint !== ";";
      if (
        unplaced &&
        act.act !== "onset" &&
        (joint ?? (act.act !== "edge" && act.act !== "ending" && !/^with the DC\b/i.test(clause.words)))
      )
        refuse();
      if (
        isEvent(own) &&
        act.act === "colour" &&
        !fellows(clauses, index).some(isRule) &&
        !/^(?:the )?(?:disease|infection) /i.test(clause.words)
      )
        refuse();
      const carries = act.act === "onset" || act.act === "save" || act.act === "colour" || index === clauses.length - 1;
      place = act.apply(draft, own) ?? (carries ? own : start);
    }
    saving = (act.act === "save" && !place.result) || (saving && act.act === "edge");
    if (act.act === "unread") noteUnread(draft, clause.words);
  }

  try {
    for (; index < clauses.length; index++) play(clauses[index] as Clause);
  } catch (error) {
    throw error instanceof Refusal ? Object.assign(error, { clause: index }) : error;
  }
  // Nothing comes after the end.
  return place.timed && draft.endedIn === draft.sentence ? home : place;
}
