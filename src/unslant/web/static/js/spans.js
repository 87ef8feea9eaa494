// Spans and edits, in the UTF-16 units that JavaScript counts.

/** The server counts code points, so each emoji puts its offsets one behind ours. */
export function converter(text) {
  if (!/[\ud800-\udbff]/.test(text)) return (span) => span;
  const units = [0];
  for (const character of text) units.push(units.at(-1) + character.length);
  return (span) => ({ ...span, start: units[span.start], end: units[span.end] });
}

export const inOrder = (spans) => [...spans].sort((a, b) => a.start - b.start || a.end - b.end);

export const overlap = (a, b) => a.start < b.end && b.start < a.end;

export function applyEdits(text, edits) {
  let cursor = 0;
  let result = "";
  for (const edit of inOrder(edits)) {
    result += text.slice(cursor, edit.start) + edit.new;
    cursor = edit.end;
  }
  return result + text.slice(cursor);
}

/** The edits that stand or fall together. */
export function groups(edits) {
  const found = new Map();
  for (const edit of edits) found.set(edit.group, [...(found.get(edit.group) ?? []), edit]);
  return [...found.values()];
}

export const covering = (spans) => ({
  start: Math.min(...spans.map(({ start }) => start)),
  end: Math.max(...spans.map(({ end }) => end)),
});

/** The span within the text, widened so that it cuts no emoji in two. */
export function wholeCharacters(text, start, end) {
  const isInside = (offset) => /[\udc00-\udfff]/.test(text.charAt(offset));
  return { start: Math.max(0, start - isInside(start)), end: Math.min(text.length, end + isInside(end)) };
}

/** The one edit that turns a text into another. Among repeated letters, only the caret tells where it was. */
export function difference(before, after, caret = 0) {
  const most = Math.min(before.length, after.length);
  let tail = 0;
  while (tail < Math.min(most, after.length - caret) && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  let start = 0;
  while (start < most - tail && before[start] === after[start]) start++;
  return { start, end: before.length - tail, new: after.slice(start, after.length - tail) };
}

/** Where a span stands after the edits, or null if one of them changes it. */
export function moved(span, edits) {
  let growth = 0;
  for (const edit of edits) {
    if (overlap(span, edit)) return null;
    if (edit.end <= span.start) growth += edit.new.length - (edit.end - edit.start);
  }
  return { ...span, start: span.start + growth, end: span.end + growth };
}
