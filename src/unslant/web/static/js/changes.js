// Edits shown in their text.

import { h } from "./dom.js";
import { inOrder } from "./spans.js";

/** A stretch of the text, with each edit as `show` draws it: by default the old words struck out, then the new. */
export function withEdits(text, edits, { start = 0, end = text.length, show = struckAndNew } = {}) {
  let cursor = start;
  const nodes = inOrder(edits).map((edit) => {
    const before = text.slice(cursor, edit.start);
    cursor = edit.end;
    return [before, show(edit)];
  });
  return [nodes, text.slice(cursor, end)];
}

const struckAndNew = (edit) => [edit.old && h("del", {}, edit.old), edit.new && h("ins", {}, edit.new)];

/** A biography with these changes made. */
export function rewritten(text, changes, active, onSelect) {
  const edits = changes.flatMap((change) => change.edits.map((edit) => ({ ...edit, change })));
  const show = ({ new: words, change }) =>
    words && h("ins", { class: change === active ? "active" : null, onclick: () => onSelect(change) }, words);
  return withEdits(text, edits, { show });
}
