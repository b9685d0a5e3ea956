// Actor methods for damage and healing.
import { deepClone } from "../common/objects.ts";
import { Hooks } from "../foundry/hooks.ts";

export const damageMethods = {
  /** Returns the list with each value adjusted, and with `amount`, `temp` and `tempMax` totals. Healing is negative. */
  calculateDamage(given, options = {}) {
    const damages = Object.assign(deepClone(given), { amount: 0, temp: 0, tempMax: 0 });
    if (!Hooks.call("dnd5e.preCalculateDamage", this, damages, options)) return false;
    for (const damage of damages) {
      const isHealing = damage.type === "healing" || damage.type === "temphp";
      const has = (trait) => {
        const types = this.system.traits[trait].value;
        return options.ignore !== true && (types.has(damage.type) || (!isHealing && types.has("ALL")));
      };
      let value = has("di") ? 0 : damage.value * (options.multiplier ?? 1);
      if (has("dr")) value = Math.trunc(value / 2);
      if (has("dv")) value *= 2;
      const restores = damage.type === "healing" || (damage.type === "maximum" && options.only === "healing");
      damage.value = restores && options.invertHealing !== false ? -value : value;
      damages[{ temphp: "temp", maximum: "tempMax" }[damage.type] ?? "amount"] += damage.value;
    }
    // A raised maximum brings its hit points with it.
    damages.amount = Math.trunc(damages.amount + Math.min(damages.tempMax, 0));
    return Hooks.call("dnd5e.calculateDamage", this, damages, options) && damages;
  },

  async applyDamage(given, options = {}) {
    const hp = this.system.attributes?.hp;
    if (!hp) return this;
    if (typeof given === "number") options.ignore ??= true;
    const damages = this.calculateDamage(typeof given === "number" ? [{ value: given }] : given, options);
    if (!damages) return this;
    const { amount, tempMax } = damages;
    const absorbed = Math.min(hp.temp, Math.max(amount, 0));
    const updates = {
      "system.attributes.hp.temp": Math.max(hp.temp - absorbed, damages.temp),
      "system.attributes.hp.tempmax": this._source.system.attributes.hp.tempmax - tempMax,
      "system.attributes.hp.value": Math.min(Math.max(hp.value - amount + absorbed, 0), hp.effectiveMax - tempMax),
    };
    if (!Hooks.call("dnd5e.preApplyDamage", this, amount, updates, options)) return this;
    await this.update(updates);
    Hooks.callAll("dnd5e.applyDamage", this, amount, options);
    return this;
  },
};
