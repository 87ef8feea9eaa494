// Files on their way in and out.

import { server } from "./api.js";
import { $, h } from "./dom.js";
import { t } from "./words.js";

export const isTable = ({ name }) => /\.(xls[xm]?|ods|[ct]sv|jsonl?|ndjson)$/i.test(name);

export const copyName = (name) => name.replace(/(\.[^.]+)?$/, ".unslant$1");

export const decoded = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

export function encoded(file) {
  return new Promise((resolve, reject) => {
    if (file.size > server.max_file) throw new Error(t("fault.large", file.name, server.max_file / 1e6));
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: reader.result.split(";base64,")[1] ?? "" });
    reader.onerror = () => reject(new Error(t("fault.unreadable", file.name)));
    reader.readAsDataURL(file);
  });
}

export function download(name, content) {
  const url = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Excel needs the mark to read UTF-8, and would run a cell that starts like a formula. */
export function csv(rows) {
  const safe = (text) => (/^([\t\r]|[\s\u200b]*[=+\-@＝＋－＠])/.test(text) ? `'${text}` : text);
  const cell = (value) => (typeof value === "number" ? value : `"${safe(value).replaceAll('"', '""')}"`);
  return `\ufeff${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}

export function chooseFiles() {
  $("picker").click();
}

/** Calls `onFiles` with whatever is picked, or dropped anywhere on the page. */
export function receiveFiles(onFiles) {
  $("picker").onchange = ({ target }) => {
    const files = [...target.files];
    target.value = "";
    if (files.length) onFiles(files);
  };
  const carriesFiles = (event) => event.dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    $("drop").hidden = false;
  });
  $("drop").ondragleave = $("drop").onclick = () => ($("drop").hidden = true);
  addEventListener("drop", async (event) => {
    $("drop").hidden = true;
    if (!carriesFiles(event)) return;
    event.preventDefault();
    const dropped = [...event.dataTransfer.items].map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? filesIn(entry) : item.getAsFile();
    });
    const files = (await Promise.all(dropped)).flat().filter(Boolean);
    if (files.length) onFiles(files);
  });
}

async function filesIn(folder) {
  const reader = folder.createReader();
  const files = [];
  for (;;) {
    const entries = await new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    if (!entries.length) return files;
    // Hidden files, and the ones that Office and Windows leave behind.
    for (const entry of entries.filter(({ name }) => !/^(\.|~\$|thumbs\.db$|desktop\.ini$)/i.test(name))) {
      if (entry.isDirectory) files.push(...(await filesIn(entry)));
      else files.push(await withPath(entry));
    }
  }
}

/** Each candidate's folder may hold a cv.pdf, and the key has to tell them apart. */
async function withPath(entry) {
  const content = await new Promise((resolve) => entry.file(resolve, () => resolve("")));
  return new File([content], entry.fullPath.slice(1));
}
