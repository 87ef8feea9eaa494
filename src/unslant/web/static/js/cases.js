// Keeping a rewrite of the user's own as a case. The cases last as long as the browser's tab, and can be downloaded.

import { request } from "./api.js";
import { $ } from "./dom.js";
import { download } from "./files.js";
import { notify } from "./notice.js";
import { sentenceAround } from "./sentences.js";
import { session } from "./storage.js";
import { language, t } from "./words.js";

let kept = JSON.parse(session.get("cases")) ?? { mends: [], file: "", isSaved: true };

function keep(cases) {
  kept = cases;
  session.set("cases", JSON.stringify(kept));
  $("own-download").hidden = !kept.mends.length;
}

export const ownCases = () => kept.mends;
export const hasUnsavedCases = () => !kept.isSaved;

/** Ask for a rewrite of the sentence at `offset`. Once the server has made a case of it, it goes into the draft. */
export function rewriteAndKeep(draft, offset) {
  const { start, end } = sentenceAround(draft.text, { start: offset, end: offset });
  const sentence = { start, end, old: draft.text.slice(start, end) };
  const dialog = $("own");
  $("own-before").textContent = $("own-after").value = sentence.old;
  $("own-reason").value = $("own-fault").textContent = "";
  $("own-cancel").onclick = () => dialog.close();
  dialog.querySelector("form").onsubmit = async (event) => {
    event.preventDefault();
    const after = $("own-after").value;
    try {
      const rewrite = { before: sentence.old, after, reason: $("own-reason").value };
      keep({ ...(await request("editor/case", { ...rewrite, mends: kept.mends, lang: language() })), isSaved: false });
    } catch (error) {
      $("own-fault").textContent = error.message;
      return;
    }
    dialog.close();
    if (draft.text.slice(sentence.start, sentence.end) === sentence.old) draft.edit([{ ...sentence, new: after }]);
    notify(t("own.kept"));
  };
  dialog.showModal();
}

$("own-download").onclick = () => {
  download("my-cases.json", kept.file);
  keep({ ...kept, isSaved: true });
};
$("own-download").hidden = !kept.mends.length;
