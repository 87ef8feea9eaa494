// A batch's rows: one for each ad, biography or CV, with what can be counted of it.

import { copyName } from "./files.js";
import { t } from "./words.js";

/** The gravest first. */
export const VERDICTS = ["failed", "unchecked", "leak", "error", "warning", "partial", "note", "hint", "change", "clean"];

export const nameOfCopy = ({ result, number }) =>
  result.anonymous ? `candidate-${String(number).padStart(3, "0")}.docx` : copyName(result.name);

export function rowsOf(entry) {
  const failure = { place: "", title: "", parts: [], notes: [entry.error] };
  return (entry.result?.rows ?? [failure]).map((row) => {
    const findings = row.parts.flatMap((part) => part.findings);
    const count = (severity) => findings.filter((finding) => finding.severity === severity).length;
    const coded = (kind) => row.parts.reduce((sum, part) => sum + part.balance[kind], 0);
    const edits = row.parts.reduce((sum, part) => sum + new Set(part.revision.edits.map((e) => e.group)).size, 0);
    const notes = [...row.notes, ...row.parts.flatMap(ownNotes)];
    const counts = { error: count("error"), warning: count("warning"), hint: count("hint") };
    const faults = { failed: entry.error, unchecked: row.unread, partial: row.partly_read, leak: row.needs_review };
    const hasNotes = row.notes.length > 0 || row.parts.some(({ findings, revision }) => !findings.length && revision.notes.some(({ end }) => end));
    const states = { ...counts, ...faults, note: hasNotes, change: edits };
    const verdict = VERDICTS.find((one) => states[one]) ?? "clean";
    const hidesPartial = row.partly_read && !["unchecked", "partial"].includes(verdict);
    const [, sheet, line] = row.place.match(/^(?:(.*)!)?(\d+)$/s) ?? [];
    return {
      ...row,
      ...counts,
      entry,
      edits,
      notes,
      name: row.place ? row.title : entry.file.name,
      place: line ? [sheet, t("row", line)].filter(Boolean).join(" · ") : row.place,
      copy: entry.result?.anonymous ? nameOfCopy(entry).replace(".docx", "") : "",
      verdict,
      verdicts: hidesPartial ? [verdict, "partial"] : [verdict],
      left: row.parts.flatMap((part) => part.left),
      coded: { masculine: coded("masculine"), feminine: coded("feminine"), proxy: coded("proxy") },
    };
  });
}

/** The notes that do more than repeat a finding. */
const ownNotes = ({ findings, revision }) =>
  revision.notes
    .map(({ message, suggestions }) => {
      const repeated = findings.find((finding) => message.startsWith(finding.message));
      return repeated ? suggestions.length > 0 && message.slice(repeated.message.length).trim() : message;
    })
    .filter(Boolean);

export function codedWords({ coded: { masculine, feminine, proxy } }) {
  return masculine + feminine + proxy
    ? t("balance.short", masculine, feminine) + (proxy ? t("balance.proxies", proxy) : "")
    : "";
}

export function report(rows, task) {
  if (task === "blind") {
    const status = (row) => (row.needs_review ? t("verdict.leak").toLowerCase() : "");
    const lines = rows.map((row) => [row.copy, row.entry.file.name, row.notes.join("\n"), status(row)]);
    return [["candidate", "original file", "notes", "status"], ...lines.sort()];
  }
  const headings = ["file", "place", "name", "verdict", "error", "warning", "hint", "edits", "left", "lean", "notes"];
  const lines = rows.map((row) => [
    ...[row.entry.file.name, row.place, row.title, row.verdicts.map((one) => t(`verdict.${one}`)).join(" · ")],
    ...[row.error, row.warning, row.hint, row.edits, row.left.map(({ text }) => text).join("\n"), codedWords(row)],
    [...row.parts.flatMap((part) => part.findings.map(({ text, message }) => `[${text}] ${message}`)), ...row.notes].join("\n"),
  ]);
  return [headings.map((heading) => t(`column.${heading}`)), ...lines];
}
