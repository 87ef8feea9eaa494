// What the browser is asked to keep. Some browsers refuse, and then it lasts as long as the page.

function store(area) {
  const held = new Map();
  return {
    get(name) {
      try {
        return held.get(name) ?? window[area].getItem(`unslant.${name}`);
      } catch {
        return null;
      }
    },
    set(name, value) {
      held.delete(name);
      try {
        // If the new value does not fit, the old one must not come back in its place.
        window[area].removeItem(`unslant.${name}`);
        window[area].setItem(`unslant.${name}`, value);
      } catch {
        held.set(name, value);
      }
    },
  };
}

/** The language, the theme and the settings, for every tab and visit. */
export const preferences = store("localStorage");

/** The draft, for this browser tab alone. */
export const session = store("sessionStorage");
