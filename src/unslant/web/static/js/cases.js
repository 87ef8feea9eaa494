// Keeping a rewrite of the user's own as a case. The cases last as long as the page, and can be downloaded.

import { request } from "./api.js";
import { $ } from "./dom.js";
import { download } from "./files.js";
import { notify } from "./notice.js";
import { language, t } from "./words.js";

let kept = { mends: [], file: "" };
let isSaved = true;

export const ownCases = () => kept.mends;
export const hasUnsavedCases = () => !isSaved;

const ENDS_IN_A_TITLE = /\b(Dr|Prof|Mrs?|Ms|Mx|St|[A-Z])\.\s*$/;

function sentenceAt(text, offset) {
  let start = 0;
  for (const { segment, index } of new Intl.Segmenter(language(), { granularity: "sentence" }).segment(text)) {
    const end = index + segment.length;
    if (end < text.length && (ENDS_IN_A_TITLE.test(segment) || !segment.trim())) continue;
    if (offset < end || end === text.length) {
      const old = text.slice(start, end).trim();
      start = text.indexOf(old, start);
      return { start, end: start + old.length, old };
    }
    start = end;
  }
  return { start: 0, end: 0, old: "" };
}

/** Ask for a rewrite of the sentence at `offset`. Once the server has made a case of it, it goes into the draft. */
export function rewriteAndKeep(draft, offset) {
  const sentence = sentenceAt(draft.text, offset);
  const dialog = $("own");
  $("own-before").textContent = $("own-after").value = sentence.old;
  $("own-reason").value = $("own-fault").textContent = "";
  $("own-cancel").onclick = () => dialog.close();
  dialog.querySelector("form").onsubmit = async (event) => {
    event.preventDefault();
    const after = $("own-after").value;
    try {
      kept = await request("editor/case", { mends: kept.mends, before: sentence.old, after, reason: $("own-reason").value });
    } catch (error) {
      $("own-fault").textContent = error.message;
      return;
    }
    isSaved = $("own-download").hidden = false;
    dialog.close();
    if (draft.text.slice(sentence.start, sentence.end) === sentence.old) draft.edit([{ ...sentence, new: after }]);
    notify(t("own.kept"));
  };
  dialog.showModal();
}

$("own-download").onclick = () => {
  download("my-cases.json", kept.file);
  isSaved = true;
};
