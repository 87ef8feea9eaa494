// The text, what the writer has set aside in it, and the history of both.

import { applyEdits, difference, moved } from "./spans.js";

const STEPS = 200;
const PAUSE = 1500;

export class Draft {
  /** `aside` holds the dismissed findings and rejected changes. `file` is where the text came from. */
  state = { text: "", aside: [], file: null, markup: "plain" };
  #past = [];
  #future = [];
  #typedAt = -Infinity;

  /** `onChange` gets the edits that were made to the text, and whether they were typed. */
  constructor(onChange) {
    this.onChange = onChange;
  }

  get text() {
    return this.state.text;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** A run of typing is one step, and so is a composition, however long the writer ponders it. */
  type(text, { caret, pasted, composing }) {
    if (text === this.text) return;
    const edits = [difference(this.text, text, caret)];
    if (pasted || !(composing || performance.now() - this.#typedAt < PAUSE)) this.#remember();
    this.#typedAt = pasted ? -Infinity : performance.now();
    this.#set(this.#edited(edits), edits, true);
  }

  edit(edits) {
    this.#remember();
    this.#set(this.#edited(edits), edits);
  }

  load(text, { file = null, markup = "plain" } = {}) {
    this.#remember();
    this.#set({ text, aside: [], file, markup }, [{ start: 0, end: this.text.length, new: text }]);
  }

  update(fields) {
    this.#remember();
    this.#set({ ...this.state, ...fields }, []);
  }

  isAside(item) {
    return this.state.aside.some((mark) => marks(mark, item));
  }

  setAside(items, wanted = true) {
    const others = this.state.aside.filter((mark) => !items.some((item) => marks(mark, item)));
    const added = wanted ? items.map(({ key, start, end }) => ({ key, start, end })) : [];
    if (others.length + added.length !== this.state.aside.length) this.update({ aside: [...others, ...added] });
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  #travel(from, to) {
    if (!from.length) return;
    const state = from.pop();
    to.push(this.state);
    this.#typedAt = -Infinity;
    this.#set(state, state.text === this.text ? [] : [difference(this.text, state.text)]);
  }

  #edited(edits) {
    const aside = this.state.aside.map((mark) => moved(mark, edits)).filter(Boolean);
    return { ...this.state, text: applyEdits(this.text, edits), aside };
  }

  #remember() {
    this.#past = [...this.#past.slice(1 - STEPS), this.state];
    this.#future = [];
    this.#typedAt = -Infinity;
  }

  #set(state, edits, typed = false) {
    this.state = state;
    this.onChange(edits, typed);
  }
}

const marks = (mark, item) => mark.key === item.key && mark.start === item.start && mark.end === item.end;
