// Getting a text into the editor, and out again.

import { request } from "./api.js";
import { confirmed } from "./confirm.js";
import { $ } from "./dom.js";
import { draft, finishedText, needsReview, question } from "./editor.js";
import { exampleText } from "./examples.js";
import { chooseFiles, copyName, decoded, download, encoded } from "./files.js";
import { hideNotice, notify } from "./notice.js";
import { session } from "./storage.js";
import { language, t } from "./words.js";

const SUFFIXES = { plain: "txt", markdown: "md", html: "html", mdx: "mdx", rst: "rst", asciidoc: "adoc", latex: "tex", gettext: "po" };

let opening = null;

const markSaved = (text) => session.set("saved", text);

/** The draft lasts as long as the browser's tab, so closing that would lose what was neither copied nor saved. */
export const hasUnsavedText = () => draft.text.trim() !== "" && draft.text !== session.get("saved");

const mayReplace = async () => !hasUnsavedText() || confirmed(t("replace.draft"), t("replace"));

export async function openFile(picked) {
  opening = picked;
  notify(t("opening", picked.name), { stays: true });
  const [file, lang] = [await encoded(picked), language()];
  const { text, markup, unchecked, labels, can_save: canSave } = await request("editor/file/open", { ...file, lang });
  if (opening !== picked) return;
  hideNotice();
  if (!(await mayReplace())) return;
  draft.load(text, { file: { ...file, lang, unchecked, labels, canSave }, markup });
  markSaved(text);
}

async function loadExample() {
  if (!(await mayReplace())) return;
  draft.load(exampleText(question().profile));
  markSaved(draft.text);
}

/** Says how it went, and what whoever gets the text should know. */
function tell(outcome, caution) {
  const unread = draft.state.file?.unchecked.map((part) => t("unread", part[language()])) ?? [];
  const cautions = [caution, needsReview() && t("blind.leak"), ...unread].filter(Boolean);
  notify([outcome, ...cautions].join(" "), { stays: cautions.length > 0 });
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
  markSaved(draft.text);
  tell(t(question().profile === "bio" ? "copied.result" : "copied"));
}

async function save() {
  const text = await finishedText();
  const { file, markup } = draft.state;
  const plainName = `${file ? copyName(file.name).replace(/(?<=\.unslant)\.[^.]+$/, "") : "unslant"}.${SUFFIXES[markup] ?? "txt"}`;
  markSaved(draft.text);
  const { blind } = question();
  if (blind || !file?.data || !file.canSave) {
    // The file's name would give the person away, and tracked changes would keep the very words that were removed.
    download(blind ? `candidate.${SUFFIXES[markup] ?? "txt"}` : plainName, text);
    return tell(t("saved"));
  }
  try {
    const saving = { name: file.name, data: file.data, text, lang: language(), opened_in: file.lang };
    const { data, commented } = await request("editor/file/save", saving);
    download(copyName(file.name), decoded(data));
    tell(t(/\.do[ct][xm]$/i.test(file.name) ? "saved.tracked" : "saved"), commented && t("saved.commented", commented));
  } catch (error) {
    download(plainName, text);
    tell(t("saved.plain"), error.message);
  }
}

$("open").onclick = $("welcome-open").onclick = chooseFiles;
$("example").onclick = $("welcome-example").onclick = loadExample;
$("copy").onclick = () => copy().catch(notify);
$("download").onclick = () => save().catch(notify);
$("clear").onclick = () => {
  draft.load("");
  const { state } = draft;
  notify(t("cleared"), { action: [t("undo"), () => draft.state === state && draft.undo()] });
  $("text").focus();
};
