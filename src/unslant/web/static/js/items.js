// What gets a card: a finding, a biography's change, or a note. `tone` is a severity, "change" or "note".

import { request } from "./api.js";
import { ownCases } from "./cases.js";
import { converter, groups, inOrder, moved, overlap, reach } from "./spans.js";

const item = (fields) => ({ edits: [], choices: [], cues: [], categories: [], ...fields });

const suggested = (text, { start, end, suggestions = [] }) =>
  suggestions.map((words) => ({ suggested: true, edits: [{ start, end, old: text.slice(start, end), new: words }] }));

export const isFinding = ({ rule }) => rule !== undefined;

export async function fetchItems({ text, profile, markup, lang, hints, blind, gender }, signal) {
  const convert = converter(text);
  const rewriting = { text, markup, lang, blind, gender, mends: ownCases() };
  const [advice, revision] = await Promise.all([
    request("editor/advice", { text, profile, markup, lang, min_severity: hints ? "hint" : null }, signal),
    profile === "bio" ? request("editor/rewrite", rewriting, signal) : { edits: [], notes: [] },
  ]);
  const findings = advice.cards.map(({ finding, variant, choices, hold }) =>
    item({
      ...convert(finding),
      key: finding.rule,
      tone: finding.severity,
      cues: finding.cues.map(([start, end]) => convert({ start, end })),
      choices: choices.map((choice) => ({ ...choice, edits: inOrder(choice.edits.map(convert)) })),
      variant,
      hold,
    }),
  );
  const changes = groups(revision.edits.map(convert)).map((edits) =>
    item({
      ...reach(edits),
      key: `change ${edits.map((edit) => edit.new)}`,
      tone: "change",
      message: [...new Set(edits.map((edit) => edit.reason))].join(" "),
      edits,
    }),
  );
  const notes = [...advice.unchecked, ...revision.notes].map((note) =>
    item({ ...convert(note), choices: suggested(text, convert(note)), key: "note", tone: "note" }),
  );
  // A biography's change or note already says what a finding at the same place would.
  const answers = profile === "bio" && !blind ? [...changes, ...notes] : [];
  const unanswered = findings.filter((one) => one.choices.length || !answers.some((other) => overlap(one, other)));
  return { items: [...unanswered, ...changes, ...notes].sort((a, b) => a.start - b.start), communal: advice.communal };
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
  const { edits } = await (profile === "job-ad"
    ? request("v1/rewrite", { text, markup, lang, kind: "job-ad" })
    : request("v1/fix", { text, markup, lang, profile }));
  // An ad's rewrite also settles limits that have no safe edit. Their cards offer that.
  return groups(edits.map(converter(text))).filter((group) => profile !== "job-ad" || group.every(({ safe }) => safe));
}
