// The sentence in which some words stand.

import { language } from "./words.js";

const REACH = 1000;
const ENDS_IN_A_TITLE = /\b(Dr|Prof|Mrs?|Ms|Mx|St|[A-Z])\.\s*$/;

/** The span of the sentences that this span touches, without the white space around them. */
export function sentenceAround(text, span) {
  const from = Math.max(0, span.start - REACH);
  // A line that goes on in lower case was only wrapped.
  const near = text.slice(from, span.end + REACH).replace(/\n(?=[a-z])/g, " ");
  let [start, end] = [from, from];
  for (const { segment, index } of new Intl.Segmenter(language(), { granularity: "sentence" }).segment(near)) {
    end = from + index + segment.length;
    if (end < text.length && (ENDS_IN_A_TITLE.test(segment) || !segment.trim())) continue;
    if (end > span.start && end >= span.end) break;
    if (end <= span.start && end < text.length) start = end;
  }
  const words = text.slice(start, end);
  return { start: end - words.trimStart().length, end: start + words.trimEnd().length };
}
