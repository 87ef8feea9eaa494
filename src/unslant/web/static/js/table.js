// The batch's sortable table. A row opens to show its findings and revised text.

import { withEdits } from "./changes.js";
import { $, alertLine, badge, fill, h, icon } from "./dom.js";
import { decoded, download } from "./files.js";
import { codedWords, nameOfCopy, VERDICTS } from "./rows.js";
import { converter } from "./spans.js";
import { t } from "./words.js";

const PAGE = 100;

const numeric = (value) => ({ value, cell: (row) => String(value(row) || "–"), first: -1, numeric: true });
const COLUMNS = {
  name: { value: (row) => row.name, cell: opener, first: 1 },
  copy: { value: (row) => row.copy, cell: (row) => row.copy, first: 1 },
  verdict: {
    value: (row) => VERDICTS.indexOf(row.verdict),
    cell: (row) => h("span", { class: "tally" }, row.verdicts.map((one) => badge(one, t(`verdict.${one}`)))),
    first: 1,
  },
  error: numeric((row) => row.error),
  warning: numeric((row) => row.warning),
  hint: numeric((row) => row.hint),
  notes: numeric((row) => row.notes.length),
  edits: numeric((row) => row.edits),
  left: numeric((row) => row.left.length),
  lean: { value: ({ coded }) => coded.masculine - coded.feminine, cell: (row) => codedWords(row) || "–", first: -1 },
};
const GENERAL = ["name", "verdict", "error", "warning", "edits", "left"];
const BY_TASK = {
  general: GENERAL,
  bio: ["name", "verdict", "error", "warning", "hint", "edits", "left"],
  letter: ["name", "verdict", "error", "warning", "hint"],
  "job-ad": ["name", "verdict", "error", "warning", "hint", "edits", "left", "lean"],
  blind: ["name", "copy", "verdict", "notes", "edits"],
};

const table = document.querySelector("#batch table");
const collator = new Intl.Collator(undefined, { numeric: true });
let order = { by: "verdict", direction: 1 };
let limit = PAGE;

export function drawTable(rows, task) {
  const names = BY_TASK[task];
  if (!names.includes(order.by)) order = { by: "verdict", direction: 1 };
  const { value } = COLUMNS[order.by];
  const compare = (a, b) => (typeof a === "number" ? a - b : collator.compare(a, b));
  const sorted = [...rows].sort((a, b) => order.direction * compare(value(a), value(b)));
  const kind = (name) => `column-${name}${COLUMNS[name].numeric ? " numeric" : ""}`;

  const heading = (name, index) => {
    const sort = () => {
      order = { by: name, direction: order.by === name ? -order.direction : COLUMNS[name].first };
      drawTable(rows, task);
      table.tHead.querySelectorAll("button")[index].focus();
    };
    const direction = order.by === name ? (order.direction > 0 ? "ascending" : "descending") : null;
    const button = h("button", { onclick: sort }, t(`column.${name}`), icon("next"));
    return h("th", { scope: "col", class: kind(name), "aria-sort": direction }, button);
  };
  const line = (row) => {
    const cells = names.map((name) => h("td", { class: kind(name) }, COLUMNS[name].cell(row)));
    const toggle = () => {
      row.open = !row.open;
      element.querySelector("button").setAttribute("aria-expanded", row.open);
      if (row.open) element.after(details(row, names.length));
      else element.nextElementSibling.remove();
    };
    const element = h("tr", { class: "row", onclick: toggle }, cells);
    return [element, row.open && details(row, names.length)];
  };
  fill(table.tHead, h("tr", {}, names.map(heading)));
  fill(table.tBodies[0], sorted.slice(0, limit).map(line));
  $("batch-more").hidden = rows.length <= limit;
  $("batch-more").onclick = () => {
    limit += 5 * PAGE;
    drawTable(rows, task);
  };
}

function opener(row) {
  const below = row.entry.error?.replace(row.name, "").replace(/^[:：,]? ?/, "") ?? (row.place ? `${row.entry.file.name} · ${row.place}` : row.title);
  const label = h("span", {}, h("b", {}, row.name), h("small", {}, below));
  return h("button", { class: "opener", "aria-expanded": Boolean(row.open) }, icon("next"), label);
}

function details({ parts, notes, left, entry }, width) {
  const remark = (tone, ...content) => h("li", {}, badge(tone, t(tone)), h("span", {}, content));
  const remarks = [
    ...parts
      .flatMap((part) => part.findings)
      .map(({ severity, text, message }) => remark(severity, !message.includes(text) && h("q", {}, text), message)),
    ...notes.map((note) => remark(entry.error ? "error" : "note", note)),
  ];
  const texts = parts
    .filter(({ revision }) => revision.edits.length)
    .map(({ heading, text, revision }) => [
      h("h3", {}, t("batch.revised"), heading && ` · ${heading}`),
      h("p", { class: "revised", tabindex: 0 }, withEdits(text, revision.edits.map(converter(text)))),
    ]);
  const name = entry.result && nameOfCopy(entry);
  const save = () => download(name, decoded(entry.result.data));
  return h(
    "tr",
    { class: "details" },
    h(
      "td",
      { colspan: width },
      remarks.length || texts.length ? [h("ul", {}, remarks), texts] : h("p", {}, t("batch.nothing")),
      left.length > 0 && alertLine("warning", t("batch.left"), left.map((finding) => h("q", {}, finding.text))),
      name && h("button", { onclick: save }, icon("download"), t("batch.downloadOne", name)),
    ),
  );
}
