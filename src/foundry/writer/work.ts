// One job of the writer. This and the rules engine load with the first.
import type { Command } from "../commands.ts";
import { roller } from "../settings.ts";
import { playAnswers } from "../table/answers.ts";
import { countedWorldTime, forgetLetters } from "./backlog.ts";
import { carryOut } from "./carry-out.ts";
import { Operation } from "./operation.ts";
import { playBacklog } from "./playback.ts";
import { rollSaves } from "./rolling.ts";
import { playSpreads } from "./spreading.ts";

async function operate(work: (operation: Operation) => Promise<void> | void): Promise<void> {
  const operation = new Operation(countedWorldTime());
  try {
    await work(operation);
    // Exposure always waits for the GM, who may want another DC.
    if (roller() === "auto") await rollSaves(operation, [...operation.affected], ({ rule }) => rule !== null);
    playSpreads(operation);
    await operation.commit();
  } catch (error) {
    forgetLetters();
    throw error;
  }
}

export function playWhatWaits(): Promise<void> {
  return operate((operation) => {
    playAnswers(operation);
    return playBacklog(operation);
  });
}

export const obey = (given: Command): Promise<void> => operate((operation) => carryOut(operation, given));
