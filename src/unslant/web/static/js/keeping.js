// The draft across a reload.

import { $ } from "./dom.js";
import { session } from "./storage.js";

const SWITCHES = ["blind", "hints"];

let storedFile = null;

/** A file's bytes go in last and by themselves, as the browser may have room for the text alone. */
export function keepDraft({ file, ...state }) {
  const switches = SWITCHES.filter((id) => $(id).checked);
  if (file !== storedFile) session.set("file", "");
  session.set("draft", JSON.stringify({ ...state, file: file && { ...file, data: "" }, switches, gender: $("gender").value }));
  if (file !== storedFile && file?.canSave) session.set("file", file.data);
  storedFile = file;
}

/** The draft's state, if there is one. Its switches are set as they were. */
export function keptDraft() {
  const kept = JSON.parse(session.get("draft"));
  if (!kept) return undefined;
  const { switches, gender, file, ...state } = kept;
  for (const id of SWITCHES) $(id).checked = switches.includes(id);
  $("gender").value = gender;
  storedFile = file && { ...file, data: session.get("file") ?? "" };
  return { ...state, file: storedFile };
}
