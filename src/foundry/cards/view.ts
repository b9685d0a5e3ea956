// A card as this user may see it.
import { readySaves } from "../../core/course/saves.ts";
import { amendableAt } from "../../core/journal.ts";
import type { Line } from "../../core/lines.ts";
import { borrowsDc, exposureDcOf } from "../../core/patient.ts";
import { VARIANTS } from "../../core/terms.ts";
import { actorAt, chartOf } from "../charts.ts";
import { ILLNESS_ICON } from "../effects.ts";
import { apparentCases, caseOn, isInformed, owns, seesLine, seesQuestion } from "../secrets.ts";
import { t } from "../text.ts";
import { type Card, cardsShowing, type OpenQuestion, openQuestions, type Row } from "./card.ts";
import { type CareView, careView, isOpenToCare } from "./care-view.ts";
import { type CompanyView, companyView, type Night, nightOn } from "./night-view.ts";
import { cautionsFor, hopelessRecovery } from "./cautions.ts";
import { controlsView, type ControlsView } from "./controls-view.ts";
import { lineText } from "./line-text.ts";
import { type Button, button, choiceButtons, isExposure, questionView, type QuestionView } from "./question-view.ts";

/** Everything about one case of one patient. */
interface Group {
  case: string;
  title?: string;
  img?: string;
  lines: object[];
  questions: QuestionView[];
  caution?: string;
  controls?: ControlsView;
  company?: CompanyView;
  care?: CareView;
}

function lineView(
  line: Line,
  actor: Actor | undefined,
  { undone, informed, isLast }: Record<string, boolean | undefined> & { informed: boolean },
): object {
  const { key, data } = line;
  const live = !undone && game.user.isGM && actor;
  const amendable = live && key === "save" && amendableAt(chartOf(actor).journal, String(data.question)) !== undefined;
  return {
    text: lineText(line, informed),
    tone: key === "save" ? (data.passed ? "success" : "failure") : key,
    detail: data.detail ?? (informed ? data.formula : undefined),
    secret: line.audience === "gm",
    undone,
    amend: amendable && {
      question: data.question,
      passed: !data.passed,
      label: t(data.passed ? "Button.toFailure" : "Button.toSuccess"),
    },
    overrule: live && key === "spared" && data.reason !== "alreadySick" && isLast,
  };
}

function groupsOf(id: string, card: Card, row: Row, night: Night | undefined): Group[] {
  const { user } = game;
  const actor = actorAt(row.actor);
  const groups = new Map<string, Group>();
  const groupFor = (caseId: string, seen: { title: string; img?: string; revealed: boolean }): Group => {
    const informed = isInformed(user, (actor && caseOn(actor, caseId)) ?? seen);
    const heading = informed
      ? { title: seen.title, img: seen.img ?? ILLNESS_ICON }
      : { title: t("illness"), img: ILLNESS_ICON };
    // A request must not hint at a disease, and the GM's exposure card names it at the top.
    const plain = card.kind === "request" || (user.isGM && card.contact?.disease.name === seen.title);
    const group = groups.get(caseId) ?? { case: caseId, ...(!plain && heading), lines: [], questions: [] };
    groups.set(caseId, group);
    return group;
  };

  const last = row.passages.findLast(({ undone }) => !undone);
  for (const passage of row.passages) {
    const { lines, undone } = passage;
    for (const line of lines.filter((each) => seesLine(user, actor, each))) {
      if (line.key === "exposed") continue;
      const informed = isInformed(user, (actor && caseOn(actor, line.case)) ?? line);
      groupFor(line.case, line).lines.push(lineView(line, actor, { undone, informed, isLast: passage === last }));
    }
  }
  if (!actor) return [...groups.values()];

  for (const { question } of openQuestions(id, [row])) {
    if (!seesQuestion(user, actor, question) || (!user.isGM && cardsShowing(question).at(-1) !== id)) continue;
    const illness = caseOn(actor, question.case);
    const title = illness?.disease.name ?? ("title" in question ? question.title : "");
    groupFor(question.case, { title, img: illness?.disease.img, revealed: false }).questions.push(
      questionView(actor, question, card.kind),
    );
  }

  for (const illness of night ? apparentCases(actor) : []) {
    const care =
      isOpenToCare(actor) || user.isGM || owns(user, actor)
        ? careView(actor, illness, night?.healers ?? [])
        : undefined;
    const company = night && user.isGM ? companyView(actor, illness, night) : undefined;
    const seen = { title: illness.disease.name, img: illness.disease.img, revealed: false };
    if (care ?? company) Object.assign(groupFor(illness.id, seen), { care, company });
  }

  const isLatest = chartOf(actor).journal.at(-1)?.card === id;
  for (const group of user.isGM && card.kind !== "request" ? groups.values() : []) {
    const illness = caseOn(actor, group.case);
    if (illness && (isLatest || group.questions.length)) group.controls = controlsView(actor, illness);
    if (illness?.phase === "exposed") group.caution = hopelessRecovery(actor, illness);
  }
  return [...groups.values()];
}

/** The card's latest operation, if none of its patients has had another since. */
function undoableOperation(id: string, { rows }: Card): string | undefined {
  const journals = rows.flatMap(({ actor }) => actorAt(actor) ?? []).map((actor) => chartOf(actor).journal);
  const latest = journals
    .flat()
    .filter((entry) => entry.card === id)
    .sort((a, b) => a.sequence - b.sequence)
    .at(-1)?.operation;
  const touched = journals.filter((journal) => journal.some(({ operation }) => operation === latest));
  return touched.every((journal) => journal.at(-1)?.operation === latest) ? latest : undefined;
}

function exposureView({ contact }: Card, exposures: OpenQuestion[]): object | undefined {
  const [first] = exposures;
  if (!contact || !first) return undefined;
  const { variant, dc = exposureDcOf(contact.disease) } = caseOn(first.actor, first.question.case) ?? {};
  return {
    dc: (first.question.type === "save" || borrowsDc(contact.disease)) && dc,
    variants: ["", ...VARIANTS].map((value) => ({
      value,
      label: t(`Variant.${value || "none"}`),
      selected: value === (variant ?? ""),
    })),
    cautions: cautionsFor(contact.disease),
  };
}

function bulkButtons(open: OpenQuestion[], exposures: OpenQuestion[]): Button[] {
  const saves = open.filter(
    ({ actor, question }) => question.type === "save" && readySaves(chartOf(actor).patient).includes(question),
  );
  const askable = exposures.some(
    ({ actor, question }) => actor.hasPlayerOwner && question.type === "save" && !question.askedOn,
  );
  return [
    saves.length > 1 ? { ...button("roll", false), action: "rollAll", label: t("Button.rollAll") } : [],
    exposures.length > 1 && askable ? button("ask") : [],
    exposures.length > 1 ? choiceButtons("exposure", true) : [],
  ].flat();
}

export function cardView(id: string, card: Card): object {
  const { isGM } = game.user;
  const { kind, contact } = card;
  const night = nightOn(id);
  const rows = card.rows
    .map((row) => ({ ...row, groups: groupsOf(id, card, row, night) }))
    .filter(({ groups }) => groups.length);
  const empty = t(kind === "request" ? "Card.requestDone" : "Card.nothingLeft");
  if (!isGM || kind === "request")
    return { title: t(`Card.title.${kind === "exposure" || kind === "fight" ? "event" : kind}`), rows, empty };

  const open = openQuestions(id, card.rows);
  const exposures = open.filter(({ question }) => isExposure(question));
  return {
    title: contact?.disease.name ?? t(`Card.title.${kind}`),
    subtitle: contact && t("Card.title.exposure"),
    img: contact?.disease.img,
    rows,
    empty,
    exposure: exposureView(card, exposures),
    bulk: bulkButtons(open, exposures),
    undo: undoableOperation(id, card),
  };
}
