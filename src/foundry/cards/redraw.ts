// Cards show live charts, so a change to a chart draws its cards again, on this client only.
import type { Chart } from "../../core/journal.ts";
import { census } from "../records/census.ts";
import { joinedIn } from "../records/sleepers.ts";
import { onSettingChange } from "../settings.ts";
import { storedClock } from "../time.ts";
import { cardsShowing } from "./card.ts";

/** The types package leaves this method out. */
interface ChatLog {
  updateMessage(message: ChatMessage): Promise<void>;
}

const CARDS_AT_ONCE = 8;

const stale = new Set<string>();

export function redraw(ids: (string | undefined)[]): void {
  // A batch of actors changes within one task, and many share a card.
  if (!stale.size) setTimeout(flush);
  for (const id of ids) if (id) stale.add(id);
}

/** The newest first, and a few at a time: a night or a skip may touch every card in the log. */
function flush(): void {
  const messages = [...stale].flatMap((id) => game.messages.get(id) ?? []).filter(({ visible }) => visible);
  messages.sort((a, b) => b.timestamp - a.timestamp);
  stale.clear();
  for (const message of messages.splice(0, CARDS_AT_ONCE)) void (ui.chat as unknown as ChatLog).updateMessage(message);
  if (messages.length) redraw(messages.map(({ id }) => id ?? undefined));
}

const liveCards = (chart?: Chart): (string | undefined)[] => [
  chart?.journal.at(-1)?.card,
  ...(chart?.patient.questions.flatMap(cardsShowing) ?? []),
];

function timeCards(): (string | undefined)[] {
  const { clock, jump, interrupted, undo } = storedClock();
  return [clock.night?.id, jump?.card, interrupted?.card, undo.at(-1)?.operation];
}

export function redrawOnChange(): void {
  let timely = timeCards();
  onSettingChange((key) => {
    redraw([...timely, ...(timely = timeCards())]);
    if (key !== "clock") redraw(census.all().flatMap(({ chart }) => liveCards(chart)));
  });
  Hooks.on("updateActor", (actor, changes) => {
    const rest = joinedIn(actor, changes);
    if (rest) redraw([rest.id]);
  });
  census.listen((_, chart, previous) => {
    if (chart !== previous) redraw([...timely, ...liveCards(chart), ...liveCards(previous)]);
  });
}
