// A batch of files, sent one at a time. The results are held here, and not on the server.

import { request } from "./api.js";
import { confirmed } from "./confirm.js";
import { $, alertLine, badge, fill, h, say } from "./dom.js";
import { exampleFiles } from "./examples.js";
import { chooseFiles, csv, decoded, download, encoded } from "./files.js";
import { nameOfCopy, report, rowsOf, VERDICTS } from "./rows.js";
import { settings } from "./settings.js";
import { drawTable } from "./table.js";
import { language, t } from "./words.js";
import { zip } from "./zip.js";

let entries = [];
let task = $("task").value;
let run = new AbortController();
/** The numbers that a saved key accounts for. */
let keyed = new Set();

const rows = () => entries.flatMap((entry) => entry.rows ?? []);
const deliverable = () => entries.filter(({ result }) => result && (task !== "blind" || result.anonymous));

const getsNumber = ({ result, error }) => !error && result?.anonymous !== false;

export const hasUnsavedKey = () => task === "blind" && entries.some((entry) => getsNumber(entry) && !keyed.has(entry.number));

const mayLoseKey = async () => !hasUnsavedKey() || confirmed(t("key.lose"), t("key.goOn"));

function clear() {
  [entries, keyed] = [[], new Set()];
  work();
}

/** Files of another kind start a new batch, or CVs would go out as job ads, under their own names. */
export async function makeRoomFor(wanted) {
  if (wanted === task) return true;
  const question = [t("replace.batch", t(`task.${task}`)), hasUnsavedKey() ? t("key.lose") : ""].join(" ");
  if (entries.length && !(await confirmed(question, t("replace")))) return false;
  $("task").value = task = wanted;
  clear();
  return true;
}

export function addFiles(files) {
  // A blind copy's number is drawn by lot, and kept, so that a key which was saved stays true.
  const lots = crypto.getRandomValues(new Uint32Array(files.length));
  const drawn = [...files.keys()].sort((a, b) => lots[a] - lots[b]);
  entries = [...entries, ...files.map((file, index) => ({ file, number: entries.length + drawn[index] + 1 }))];
  return work();
}

export function restartBatch() {
  entries = entries.map(({ file, number }) => ({ file, number }));
  return work();
}

function retry() {
  entries = entries.map((entry) => (entry.error ? { file: entry.file, number: entry.number } : entry));
  return work();
}

async function work() {
  run.abort();
  const { signal } = (run = new AbortController());
  for (const entry of entries.filter(({ rows }) => !rows)) {
    draw(entry);
    const outcome = await encoded(entry.file)
      .then((file) => request("editor/file/batch", { ...file, task, lang: language(), settings: settings() }, signal))
      .then((result) => ({ result }), ({ message }) => ({ error: message }));
    if (signal.aborted) return;
    entry.rows = rowsOf(Object.assign(entry, outcome));
  }
  draw();
}

function draw(current) {
  const [all, isBlind] = [rows(), task === "blind"];
  const ready = deliverable().length;
  $("batch").setAttribute("aria-busy", Boolean(current));
  $("batch-welcome").hidden = entries.length > 0;
  for (const id of ["results", "add", "clear", "report", "download"]) $(`batch-${id}`).hidden = !entries.length;
  $("batch-report").disabled = Boolean(current);
  $("batch-download").disabled = Boolean(current) || !ready;
  say($("batch-report"), t(isBlind ? "batch.key" : "batch.report"));
  say($("batch-download").lastElementChild, t(isBlind ? "batch.downloadBlind" : "batch.download", ready || entries.length));

  const count = (verdict) => all.filter((row) => row.verdict === verdict).length;
  const progress = current && t("batch.working", current.file.name, entries.indexOf(current) + 1, entries.length);
  say($("batch-status"), progress ?? t("batch.done", all.length - count("failed") - count("unchecked")));
  fill($("batch-tally"), VERDICTS.filter(count).map((one) => badge(one, `${t(`verdict.${one}`)} · ${count(one)}`)));
  const passing = entries.find(({ error }) => [t("fault.offline"), t("fault.busy"), t("fault.token")].includes(error));
  fill(
    $("batch-alerts"),
    passing && alertLine("error", passing.error, h("button", { onclick: retry }, t("retry"))),
    isBlind && count("leak") > 0 && alertLine("warning", t("batch.needsReview", count("leak"))),
    isBlind && alertLine("hint", hasUnsavedKey() && h("strong", {}, `${t("key.unsaved")} `), t("batch.keyAbout")),
    !isBlind && settings().allow.length > 0 && alertLine("note", t("batch.allowed", settings().allow.length)),
    entries.map(({ file, result }) => [
      isBlind && result?.anonymous === false && alertLine("warning", t("batch.notAnonymous", file.name)),
      result?.unchecked.map((part) => alertLine("warning", t("unreadIn", file.name, part))),
    ]),
  );
  drawTable(all, task);
}

function downloadAll() {
  const files = new Map();
  const taken = new Set();
  for (const entry of deliverable().sort((a, b) => a.number - b.number)) {
    let name = nameOfCopy(entry);
    for (let n = 2; taken.has(name.toLowerCase()); n++) name = nameOfCopy(entry).replace(/.*\.unslant/, `$&-${n}`);
    taken.add(name.toLowerCase());
    files.set(name, decoded(entry.result.data));
  }
  if (files.size === 1) download(...[...files][0]);
  else download(task === "blind" ? "candidates.zip" : "unslant.zip", zip(files));
}

export function saveReport() {
  download(task === "blind" ? "candidates-key.csv" : "unslant-report.csv", csv(report(rows(), task)));
  if (task !== "blind") return;
  keyed = new Set(entries.filter(({ result }) => result).map(({ number }) => number));
  draw(entries.find(({ rows }) => !rows));
}

$("task").onchange = async ({ target }) => {
  const isSafe = task !== "blind" || !entries.length || (await confirmed(t("replace.blind"), t("key.goOn")));
  if (!isSafe) return (target.value = task);
  task = target.value;
  return restartBatch();
};
$("batch-add").onclick = $("batch-choose").onclick = chooseFiles;
$("batch-example").onclick = () => addFiles(exampleFiles(task));
$("batch-download").onclick = downloadAll;
$("batch-report").onclick = saveReport;
$("batch-clear").onclick = async () => {
  if (!(await mayLoseKey())) return;
  clear();
  $("batch-choose").focus();
};
