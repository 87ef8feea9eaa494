// The text, what the writer has decided about it, and the history of both.

import { applyEdits, difference, moved } from "./spans.js";

const STEPS = 200;
const PAUSE = 1500;

export class Draft {
  /** `decisions` mark what was "dismissed", "accepted" or "rejected". `file` is where the text came from. */
  state;
  #past = [];
  #future = [];
  #typedAt = -Infinity;

  /** `onChange` gets the edits that were made to the text, and whether they were typed. */
  constructor(onChange, state = { text: "", decisions: [], file: null, markup: "plain" }) {
    this.state = state;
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
  type(text, { caret, pasted, replacing, composing }) {
    if (text === this.text) return;
    const edits = [difference(this.text, text, caret)];
    if (pasted || replacing || !(composing || performance.now() - this.#typedAt < PAUSE)) this.#remember();
    this.#typedAt = pasted ? -Infinity : performance.now();
    this.#set(this.#edited(edits), edits, true);
  }

  edit(edits) {
    this.#remember();
    this.#set(this.#edited(edits), edits);
  }

  load(text, { file = null, markup = "plain" } = {}) {
    this.#remember();
    this.#set({ text, decisions: [], file, markup }, [{ start: 0, end: this.text.length, new: text }]);
  }

  update(fields) {
    this.#remember();
    this.#set({ ...this.state, ...fields }, []);
  }

  decisionOn(item) {
    return this.state.decisions.find((mark) => marks(mark, item))?.decision;
  }

  /** With no `decision`, the items wait for one again. */
  decide(items, decision) {
    if (items.every((item) => this.decisionOn(item) === decision)) return;
    const others = this.state.decisions.filter((mark) => !items.some((item) => marks(mark, item)));
    const added = decision ? items.map(({ key, start, end }) => ({ key, start, end, decision })) : [];
    this.update({ decisions: [...others, ...added] });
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
    const decisions = this.state.decisions.map((mark) => moved(mark, edits)).filter(Boolean);
    return { ...this.state, text: applyEdits(this.text, edits), decisions };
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
