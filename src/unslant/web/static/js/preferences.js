// Language and theme are all that the browser is asked to keep. Some browsers refuse even that.

const chosen = new Map();

export const preferences = {
  get(name) {
    try {
      return chosen.get(name) ?? localStorage.getItem(`unslant.${name}`);
    } catch {
      return null;
    }
  },
  set(name, value) {
    chosen.set(name, value);
    try {
      localStorage.setItem(`unslant.${name}`, value);
    } catch {
      // The choice then lasts as long as the page.
    }
  },
};
