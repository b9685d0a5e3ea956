import { api, settle } from "./table.ts";

/** Returns how far the world clock moved. */
export async function passTime(options) {
  const start = game.time.worldTime;
  await api().passTime(options);
  await settle();
  return game.time.worldTime - start;
}

/** Gives this answer to any yes-or-no dialog that `act` opens, and returns what the dialogs said. */
export async function answering(answer, act) {
  const { DialogV2 } = foundry.applications.api;
  const original = Object.getOwnPropertyDescriptor(DialogV2, "confirm");
  const asked = [];
  DialogV2.confirm = async ({ content }) => asked.push(content) && answer;
  try {
    await act();
    await settle();
  } finally {
    Object.defineProperty(DialogV2, "confirm", original);
  }
  return asked;
}
