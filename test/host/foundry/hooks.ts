const listeners = new Map();
let lastId = 0;

function run(name, { id, callback, once }, args) {
  if (once) Hooks.off(name, id);
  try {
    return callback(...args);
  } catch (error) {
    // Foundry carries on after a broken listener. The tests fail on anything logged here.
    console.error(`Error in a listener of the hook "${name}":`, error);
    return undefined;
  }
}

export const Hooks = {
  on(name, callback, { once = false } = {}) {
    listeners.set(name, [...(listeners.get(name) ?? []), { id: ++lastId, callback, once }]);
    return lastId;
  },

  once: (name, callback) => Hooks.on(name, callback, { once: true }),

  off(name, idOrCallback) {
    const others = ({ id, callback }) => id !== idOrCallback && callback !== idOrCallback;
    listeners.set(name, (listeners.get(name) ?? []).filter(others));
  },

  /** Stops at the first listener that returns false. */
  call: (name, ...args) => (listeners.get(name) ?? []).every((listener) => run(name, listener, args) !== false),

  callAll(name, ...args) {
    for (const listener of listeners.get(name) ?? []) run(name, listener, args);
    return true;
  },
};
