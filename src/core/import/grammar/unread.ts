// A clause that is left to the GM, so that the rest of its sentence can still be played.
import { leave } from "../build/draft.ts";
import { run } from "./pattern.ts";
import { type Act, act, loose } from "./phrase.ts";

export const unreadAct = (words: string): Act => ({
  act: "unread",
  apply: (draft, place) => leave(draft, words, place),
});

export const unread = loose(
  act(
    "unread",
    run(() => true, 100),
    (draft, place, words) => leave(draft, words, place),
  ),
  10,
);
