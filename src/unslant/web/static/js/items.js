// What gets a card: a finding, a biography's change, or a note. `tone` is a severity, "change" or "note".

import { request } from "./api.js";
import { ownCases } from "./cases.js";
import { sentenceAround } from "./sentences.js";
import { settings } from "./settings.js";
import { converter, covering, groups, inOrder, moved, overlap } from "./spans.js";

const item = (fields) => ({ edits: [], choices: [], cues: [], categories: [], ...fields });

const suggested = (text, { start, end, suggestions = [] }) =>
  suggestions.map((words) => ({ suggested: true, edits: [{ start, end, old: text.slice(start, end), new: words }] }));

export const isFinding = ({ rule }) => rule !== undefined;
export const isChange = ({ tone }) => tone === "change";

/** The LLM's edits to each sentence that it was asked about, counted from the start of that sentence. */
const byLlm = new Map();

function llmChoices(text, finding) {
  if (!byLlm.size) return [];
  const { start, end } = sentenceAround(text, finding);
  const edits = byLlm.get(text.slice(start, end))?.map((e) => ({ ...e, start: start + e.start, end: start + e.end }));
  return edits ? [{ suggested: true, edits }] : [];
}

/** Whether the LLM had a rewrite of this item's sentence, which is all that it is sent. */
export async function askLlm({ text, profile, markup, lang }, item) {
  const { start, end } = sentenceAround(text, item);
  const sentence = text.slice(start, end);
  const edits = await request("editor/llm", { text: sentence, profile, markup, lang, settings: settings() });
  if (edits.length) byLlm.set(sentence, edits.map(converter(sentence)));
  return edits.length > 0;
}

export async function fetchItems({ text, profile, markup, lang, hints, blind, gender }, signal) {
  const convert = converter(text);
  const asking = { text, profile, markup, lang, settings: settings(), min_severity: hints ? "hint" : null };
  const rewriting = { text, markup, lang, blind, gender, mends: ownCases() };
  const [advice, revision] = await Promise.all([
    request("editor/advice", asking, signal),
    profile === "bio" ? request("editor/rewrite", rewriting, signal) : { edits: [], notes: [] },
  ]);
  const findings = advice.cards.map(({ finding, phrase, choices, hold }) =>
    item({
      ...convert(finding),
      key: finding.rule,
      tone: finding.severity,
      cues: finding.cues.map(([start, end]) => convert({ start, end })),
      choices: [
        ...choices.map((choice) => ({ ...choice, edits: inOrder(choice.edits.map(convert)) })),
        ...llmChoices(text, convert(finding)),
      ],
      phrase,
      hold,
    }),
  );
  const changes = groups(revision.edits.map(convert)).map((edits) =>
    item({
      ...covering(edits),
      key: `change ${edits.map((edit) => edit.new)}`,
      tone: "change",
      message: [...new Set(edits.map((edit) => edit.reason))].join(" "),
      edits,
    }),
  );
  // A biography's rewrite gives the same notes again, and marks them where they defeat blinding.
  const unread = advice.unchecked.map((note) => ({ ...note, unread: true, leak: blind }));
  const isRepeat = (note) => unread.some(({ start, message }) => start === note.start && message === note.message);
  const notes = [...unread, ...revision.notes.filter((note) => !isRepeat(note))].map((note) =>
    item({ ...convert(note), choices: suggested(text, convert(note)), key: "note", tone: "note" }),
  );
  // A biography's change or note already says what a finding at the same place would.
  const answers = profile === "bio" && !blind ? [...changes, ...notes] : [];
  const unanswered = findings.filter((one) => one.choices.length || !answers.some((other) => overlap(one, other)));
  const items = [...unanswered, ...changes, ...notes].sort((a, b) => a.start - b.start);
  return { items, allowed: advice.allowed, coded: advice.balance };
}

/** The items after some edits, so that underlines stay put until the next reply. Those that were touched go. */
export function movedItems(items, edits) {
  const all = (spans) => spans.map((span) => moved(span, edits));
  return items.flatMap((old) => {
    const now = moved(old, edits);
    const choices = old.choices.map((choice) => ({ ...choice, edits: all(choice.edits) }));
    if (!now || choices.some((choice) => choice.edits.includes(null))) return [];
    const changed = { ...now, choices, edits: all(old.edits), cues: all(old.cues) };
    return changed.edits.includes(null) || changed.cues.includes(null) ? [] : [changed];
  });
}

/** The groups of edits that "fix all safe" makes. */
export async function fetchFixes({ text, profile, markup, lang }) {
  const edits = await request("editor/fixes", { text, profile, markup, lang, settings: settings() });
  return groups(edits.map(converter(text)));
}
