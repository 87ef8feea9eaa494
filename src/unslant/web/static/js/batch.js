// A batch of files, sent one at a time. The results are held here, and not on the server.

import { request } from "./api.js";
import { $, alertLine, badge, fill, h, say } from "./dom.js";
import { exampleFiles } from "./examples.js";
import { chooseFiles, csv, decoded, download, encoded } from "./files.js";
import { nameOfCopy, report, rowsOf, VERDICTS } from "./rows.js";
import { drawTable } from "./table.js";
import { language, t } from "./words.js";
import { zip } from "./zip.js";

let entries = [];
let run = new AbortController();

const task = () => $("task").value;
const rows = () => entries.flatMap((entry) => entry.rows ?? []);
const deliverable = () => entries.filter(({ result }) => result && (task() !== "blind" || result.anonymous));

export function addFiles(files, wantedTask = task()) {
  // A blind copy's number is drawn by lot, and kept, so that a key which was saved stays true.
  const lots = crypto.getRandomValues(new Uint32Array(files.length));
  const drawn = [...files.keys()].sort((a, b) => lots[a] - lots[b]);
  entries = [...entries, ...files.map((file, index) => ({ file, number: entries.length + drawn[index] + 1 }))];
  if (wantedTask === task()) return work();
  $("task").value = wantedTask;
  return restartBatch();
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
      .then((file) => request("editor/file/batch", { ...file, task: task(), lang: language() }, signal))
      .then((result) => ({ result }), ({ message }) => ({ error: message }));
    if (signal.aborted) return;
    entry.rows = rowsOf(Object.assign(entry, outcome));
  }
  draw();
}

function draw(current) {
  const [all, isBlind] = [rows(), task() === "blind"];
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
    isBlind && alertLine("hint", t("batch.keyAbout")),
    entries.map(({ file, result }) => [
      isBlind && result?.anonymous === false && alertLine("warning", t("batch.notAnonymous", file.name)),
      result?.unchecked.map((part) => alertLine("warning", t("unread", `${file.name}: ${part}`))),
    ]),
  );
  drawTable(all, task());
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
  else download(task() === "blind" ? "candidates.zip" : "unslant.zip", zip(files));
}

$("task").onchange = restartBatch;
$("batch-add").onclick = $("batch-choose").onclick = chooseFiles;
$("batch-example").onclick = () => addFiles(exampleFiles(task()));
$("batch-download").onclick = downloadAll;
$("batch-report").onclick = () =>
  download(task() === "blind" ? "candidates-key.csv" : "unslant-report.csv", csv(report(rows(), task())));
$("batch-clear").onclick = () => {
  entries = [];
  work();
  $("batch-choose").focus();
};
