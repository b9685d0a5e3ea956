// Sums up how the trials ended.

export interface Ending {
  /** A trial that was given up while the patient was still sick is `lasting`. */
  fate: "recovered" | "dead" | "lasting";
  day: number;
  /** Whether the patient's hit points reached 0 on the way. */
  fell: boolean;
}

export interface Shares {
  day: number;
  sick: number;
  recovered: number;
  dead: number;
}

/** Chances are from 0 to 1. Days count from onset, or from now if symptoms have begun. */
export interface Estimate {
  trials: number;
  death: number;
  /** Still sick at the horizon. */
  lasting: number;
  /** Reaching 0 hit points. Death saves are not played. */
  fall: number;
  /** Until recovery or death. Null if most cases outlast the horizon. */
  medianDays: number | null;
  /** The days for which every trial was followed, if any was given up. */
  horizon: number | null;
  /** From day 0 until nearly every case that ends has ended. */
  series: Shares[];
}

const SERIES_STEPS = 30;
const SERIES_COVERS = 0.98;

export class Tally {
  trials = 0;
  #falls = 0;
  #horizon: number | null = null;
  /** How many trials ended on each day. */
  readonly #days: Record<"recovered" | "dead", number>[] = [];

  add({ fate, day, fell }: Ending): void {
    this.trials++;
    if (fell) this.#falls++;
    if (fate === "lasting") this.#horizon = Math.min(this.#horizon ?? day, day);
    else (this.#days[day] ??= { recovered: 0, dead: 0 })[fate]++;
  }

  estimate(): Estimate {
    const { trials } = this;
    const share = (count: number): number => count / (trials || 1);
    let [recovered, dead] = [0, 0];
    const sharesOn = (day: number): Shares => ({
      day,
      sick: share(trials - recovered - dead),
      recovered: share(recovered),
      dead: share(dead),
    });
    const daily = Array.from(this.#days, (ended, day) => {
      recovered += ended?.recovered ?? 0;
      dead += ended?.dead ?? 0;
      return sharesOn(day);
    });

    const final = sharesOn(0);
    const settled = daily.find(({ sick }) => 1 - sick >= (1 - final.sick) * SERIES_COVERS);
    const span = Math.max(1, settled?.day ?? this.#horizon ?? 0);
    const stride = Math.ceil(span / SERIES_STEPS);
    const days = Array.from({ length: Math.ceil(span / stride) + 1 }, (_, index) => index * stride);
    return {
      trials,
      death: final.dead,
      lasting: final.sick,
      fall: share(this.#falls),
      medianDays: daily.find(({ sick }) => sick <= 0.5)?.day ?? null,
      horizon: this.#horizon,
      series: days.map((day) => daily[day] ?? sharesOn(day)),
    };
  }
}
