// Only one client writes: the active GM's, or one of their tabs if they have several. Other GM clients send it commands.
import { enqueue } from "../queue.ts";
import { MODULE } from "../settings.ts";
import { messageOf, Refused } from "../text.ts";

const CHANNEL = `module.${MODULE}`;
/** How long a tab waits to hear of another writer. If two ever claim the role, the claims settle it. */
const ELECTION_MS = 400;
const RECEIPT_MS = 5000;

type Message =
  | { type: "who" }
  | { type: "claim"; tab: string }
  | { type: "command"; id: string; command: unknown }
  | { type: "received"; id: string }
  | { type: "done"; id: string; error?: string };

const tab = foundry.utils.randomID();
const replies = new Map<string, (message: Message) => void>();
let leading = false;
let election: Promise<void> | undefined;
let concede = (): void => {};
let duties: { takeOver(): void; run(command: never): Promise<void> };

const send = (message: Message): void => void game.socket.emit(CHANNEL, message);

export const isWriter = (): boolean => leading && game.user.isActiveGM;

/** Asks whether another tab writes, and takes over if none answers. */
export function elect(): Promise<void> {
  if (leading || !game.user.isActiveGM) return Promise.resolve();
  election ??= new Promise<void>((resolve) => {
    const timer = setTimeout(() => {
      leading = true;
      send({ type: "claim", tab });
      duties.takeOver();
      concede();
    }, ELECTION_MS);
    concede = () => {
      clearTimeout(timer);
      election = undefined;
      resolve();
    };
    send({ type: "who" });
  });
  return election;
}

function receive(message: Message, senderId: string): void {
  if (!game.users.get(senderId)?.isGM) return;
  if (message.type === "received" || message.type === "done") return replies.get(message.id)?.(message);
  if (message.type === "command") return void serve(message.id, message.command);
  if (senderId !== game.userId) return;
  if (message.type === "claim") {
    concede();
    if (message.tab < tab) leading = false;
  }
  if (isWriter()) send({ type: "claim", tab });
}

async function serve(id: string, command: unknown): Promise<void> {
  await elect();
  if (!isWriter()) return;
  send({ type: "received", id });
  const error = await duties.run(command as never).then(() => undefined, messageOf);
  send({ type: "done", id, error });
}

function relay(command: unknown): Promise<void> {
  const id = foundry.utils.randomID();
  return new Promise<void>((resolve, reject) => {
    const giveUpAfter = (ms: number): ReturnType<typeof setTimeout> =>
      setTimeout(() => reject(new Refused("noWriter")), ms);
    let timer = giveUpAfter(RECEIPT_MS);
    replies.set(id, (reply) => {
      clearTimeout(timer);
      if (reply.type !== "done") timer = giveUpAfter(12 * RECEIPT_MS);
      else if (reply.error) reject(new Refused("relayed", { reason: reply.error }));
      else resolve();
    });
    send({ type: "command", id, command });
  }).finally(() => replies.delete(id));
}

/** Runs a command wherever the writer is. */
export async function dispatch(command: unknown): Promise<void> {
  if (!game.user.isGM) throw new Refused("gmOnly");
  if (!isWriter()) await enqueue(elect);
  return isWriter() ? duties.run(command as never) : enqueue(() => relay(command));
}

export function standForWriter(given: typeof duties): void {
  duties = given;
  game.socket.on(CHANNEL, receive);
  Hooks.on("userConnected", () => {
    leading &&= game.user.isActiveGM;
    void enqueue(elect);
  });
  void enqueue(elect);
}
