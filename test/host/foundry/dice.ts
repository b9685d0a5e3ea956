export class Die {
  constructor({ faces, number = 1 }) {
    Object.assign(this, { faces, number });
  }

  randomFace() {
    return Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }
}

/** Sums of whole numbers and dice, which may keep their highest or lowest: `2d20kh + 3 - 1d4`. */
export class Roll {
  dice = [];

  constructor(formula, data = {}, options = {}) {
    Object.assign(this, { formula: formula.replace(/\+ \+/g, "+").replace(/\+ -\s*/g, "- "), data, options });
  }

  static fromData({ formula, options, dice, total }) {
    return Object.assign(new Roll(formula, {}, options), { dice, total });
  }

  get d20() {
    return this.dice.find(({ faces }) => faces === 20);
  }

  /** The formula with each group of dice replaced by what it rolled. */
  get result() {
    const totals = this.dice.map(({ total }) => total);
    return this.formula.replace(/\d*d\d+(kh|kl)?/g, () => totals.shift());
  }

  get isCritical() {
    return this.d20?.total === 20;
  }

  get isFumble() {
    return this.d20?.total === 1;
  }

  get isSuccess() {
    return this.total >= (this.options.target ?? Infinity);
  }

  async evaluate() {
    const terms = this.formula.replace(/\s/g, "").match(/[+-]*[^+-]+/g);
    this.total = terms.reduce((sum, term) => {
      const sign = term.split("-").length % 2 ? 1 : -1;
      return sum + sign * this.#termValue(term.replace(/^[+-]+/, ""));
    }, 0);
    return this;
  }

  toJSON() {
    const { formula, options, dice, total } = this;
    return { formula, options, dice, total };
  }

  #termValue(term) {
    if (/^\d+$/.test(term)) return Number(term);
    const [, number, faces, keep] = term.match(/^(\d*)d(\d+)(kh|kl)?$/) ?? [];
    if (!faces) throw new Error(`The stand-in cannot roll "${term}" in "${this.formula}".`);
    const die = new Die({ faces: Number(faces), number: Number(number || 1) });
    const rolled = Array.from({ length: die.number }, () => die.randomFace());
    const total = keep ? Math[keep === "kh" ? "max" : "min"](...rolled) : rolled.reduce((sum, face) => sum + face, 0);
    this.dice.push({ faces: die.faces, number: die.number, total, results: rolled.map((result) => ({ result })) });
    return total;
  }
}
