// The writing surface: a plain textarea, which every input method knows, over a copy that carries the underlines.

import { $, fill, h } from "./dom.js";

const TONES = ["note", "change", "hint", "warning", "error"];

const area = $("text");
const mirror = $("mirror");
const hasSelection = () => area.selectionStart !== area.selectionEnd;

export const surface = {
  composing: false,

  listen({ draft, onComposition, onPoint }) {
    let composed = false;
    // Typing over a selection loses its text, so it starts a step of its own.
    let replacing = false;
    area.addEventListener("compositionstart", () => {
      [this.composing, composed, replacing] = [true, false, hasSelection()];
      onComposition();
    });
    area.addEventListener("compositionend", () => {
      this.composing = false;
      onComposition();
    });
    area.addEventListener("input", ({ inputType }) => {
      const pasted = /Paste|Drop|Cut/.test(inputType);
      draft.type(area.value, { caret: area.selectionEnd, pasted, replacing, composing: this.composing && composed });
      [composed, replacing] = [true, false];
    });
    // The browser's own history knows nothing of accepted suggestions.
    area.addEventListener("beforeinput", (event) => {
      if (!this.composing) replacing = hasSelection();
      if (!event.inputType.startsWith("history")) return;
      event.preventDefault();
      if (event.inputType === "historyUndo") draft.undo();
      else draft.redo();
    });
    const point = () => onPoint(hasSelection() ? -1 : area.selectionStart);
    area.addEventListener("click", point);
    area.addEventListener("keyup", ({ key }) => key.startsWith("Arrow") && !this.composing && point());
    area.addEventListener("scroll", () => (area.scrollTop = 0));
  },

  setText(text, caret) {
    if (area.value === text) return;
    area.value = text;
    area.setSelectionRange(caret, caret);
  },

  select({ start, end }) {
    area.focus({ preventScroll: true });
    area.setSelectionRange(start, end);
  },

  get caret() {
    return area.selectionStart;
  },

  /** `bands` are spans that belong to no card, each with its class as `look`. */
  draw(text, items, active, bands) {
    const marks = items.flatMap((item) => [
      ...(item.edits.length ? item.edits : [item]).map(({ start, end }) => ({ start, end, item })),
      ...(item === active ? item.cues : []).map((cue) => ({ ...cue, item, cue: true })),
    ]);
    // A last line that is empty would take no room.
    fill(mirror, pieces(text, [...marks, ...bands], active), "\n");
  },

  reveal(look = "active") {
    mirror.querySelector(`.${look}`)?.scrollIntoView({ block: "nearest" });
  },
};

/** Marks can overlap, so the text is cut wherever one starts or ends, and each piece shows the gravest over it. */
function pieces(text, marks, active) {
  const cuts = [...new Set([0, text.length, ...marks.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  const waiting = marks.sort((a, b) => b.start - a.start);
  let over = [];
  return cuts.slice(0, -1).map((start, index) => {
    while (waiting.at(-1)?.start === start) over.push(waiting.pop());
    over = over.filter((mark) => mark.end > start);
    const words = text.slice(start, cuts[index + 1]);
    if (!over.length) return words;
    const tone = TONES.findLast((tone) => over.some(({ item }) => item?.tone === tone));
    const mark = h(tone ? "mark" : "span", { class: tone }, words);
    mark.classList.add(...over.flatMap(({ look }) => look ?? []));
    mark.classList.toggle("active", over.some(({ item }) => item === active));
    mark.classList.toggle("cue", over.some(({ cue }) => cue));
    return mark;
  });
}
