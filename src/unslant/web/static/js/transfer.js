// Getting a text into the editor, and out again.

import { request } from "./api.js";
import { $ } from "./dom.js";
import { draft, finishedText, question } from "./editor.js";
import { exampleText } from "./examples.js";
import { chooseFiles, copyName, decoded, download, encoded } from "./files.js";
import { hideNotice, notify } from "./notice.js";
import { t } from "./words.js";

const SUFFIXES = { plain: "txt", markdown: "md", html: "html", mdx: "mdx", rst: "rst", asciidoc: "adoc", latex: "tex", gettext: "po" };

let kept = "";
let opening = null;

/** The page stores nothing, so closing it would lose what was neither copied nor saved. */
export const hasUnsavedText = () => draft.text.trim() !== "" && draft.text !== kept;

export async function openFile(picked) {
  opening = picked;
  notify(t("opening", picked.name), { stays: true });
  const file = await encoded(picked);
  const { text, markup, unchecked, can_save: canSave } = await request("editor/file/open", file);
  if (opening !== picked) return;
  hideNotice();
  draft.load((kept = text), { file: { ...file, unchecked, canSave }, markup });
}

function loadExample() {
  const { profile } = question();
  draft.load((kept = exampleText(profile)));
}

async function copy() {
  const text = await finishedText();
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // Over plain HTTP to another machine, a page has only the older way.
    const give = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", give, { once: true });
    document.execCommand("copy");
  }
  kept = draft.text;
  notify(t(question().profile === "bio" ? "copied.result" : "copied"));
}

async function save() {
  const text = await finishedText();
  const { file, markup } = draft.state;
  const plainName = `${file ? copyName(file.name).replace(/(?<=\.unslant)\.[^.]+$/, "") : "unslant"}.${SUFFIXES[markup] ?? "txt"}`;
  kept = draft.text;
  // The file's name would give the person away, and tracked changes would keep the very words that were removed.
  if (question().blind) return download(`candidate.${SUFFIXES[markup] ?? "txt"}`, text);
  if (!file?.canSave) return download(plainName, text);
  try {
    const { data } = await request("editor/file/save", { name: file.name, data: file.data, text });
    download(copyName(file.name), decoded(data));
    if (/\.do[ct][xm]$/i.test(file.name)) notify(t("saved.tracked"));
  } catch (error) {
    download(plainName, text);
    notify(t("saved.plain", error.message), { stays: true });
  }
}

$("open").onclick = $("welcome-open").onclick = chooseFiles;
$("example").onclick = $("welcome-example").onclick = loadExample;
$("copy").onclick = () => copy().catch(notify);
$("download").onclick = () => save().catch(notify);
$("clear").onclick = () => {
  draft.load("");
  $("text").focus();
};
