import { Hooks } from "./hooks.ts";

export function createClock(settings) {
  settings.register("core", "time", {
    default: 0,
    onChange: (time, { delta, ...options }, userId) => Hooks.callAll("updateWorldTime", time, delta, options, userId),
  });
  return {
    calendar: { days: { secondsPerMinute: 60, minutesPerHour: 60, hoursPerDay: 24, daysPerYear: 365 } },
    get worldTime() {
      return settings.get("core", "time");
    },
    advance(delta, options) {
      return settings.set("core", "time", this.worldTime + delta, { ...options, delta });
    },
  };
}
