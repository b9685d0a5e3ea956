// The table's dice, shared by every client, so that a test can script a roll without knowing who makes it.

const LOADS = { fair: (chance) => chance, low: (chance) => 1 - chance / 5, high: (chance) => chance / 5 };

export class Dice {
  load = "fair";
  /** The next dice, as `[faces, result]`. */
  scripted = [];

  /** Foundry maps a low number here to a high face. */
  uniform() {
    if (!this.scripted.length) return Math.min(LOADS[this.load](Math.random()), 1 - Number.EPSILON);
    const [faces, result] = this.scripted.shift();
    return 1 - (result - 0.5) / faces;
  }
}
