// The editor: it joins the draft, the server's answers and the views.

import { server } from "./api.js";
import { drawCards, revealCard } from "./cards.js";
import { rewriteAndKeep } from "./cases.js";
import { rewritten } from "./changes.js";
import { Checking } from "./checking.js";
import { $, alertLine, fill, icon, say } from "./dom.js";
import { Draft } from "./draft.js";
import { askLlm, fetchFixes, fetchItems, isChange, isFinding, movedItems } from "./items.js";
import { keepDraft, keptDraft } from "./keeping.js";
import { hideNotice, notify } from "./notice.js";
import { drawPanel } from "./panel.js";
import { setAllowed } from "./settings.js";
import { applyEdits, inOrder, moved, overlap, wholeCharacters } from "./spans.js";
import { surface } from "./surface.js";
import { language, t } from "./words.js";

const TYPING_PAUSE = 250;
const MOST_CARDS = 150;
const NO_ANSWER = { items: [], allowed: 0, coded: null };

let profile = "general";
let { items, allowed, coded } = NO_ANSWER;
/** Where the latest accepted words stand, until the text changes again. */
let landed = [];
let active = null;
let answered = false;
let askedMarkup = "plain";

export const draft = new Draft((edits, typed) => {
  const last = edits.at(-1);
  if (last) {
    items = movedItems(items, edits);
    [active, landed] = [null, []];
    hideNotice();
    // A few keys do not unsettle "no findings", but a pasted page does.
    answered &&= typed && last.new.length < 20;
    const { start } = moved({ start: last.end, end: last.end }, edits);
    surface.setText(draft.text, start);
  }
  keepDraft(draft.state);
  if (last || askedMarkup !== draft.state.markup) recheck(typed ? TYPING_PAUSE : 0);
  else draw();
}, keptDraft());

const checking = new Checking(
  (signal) => (draft.text.trim() ? fetchItems(question(), signal) : NO_ANSWER),
  (answer) => {
    ({ items, allowed, coded } = answer ?? NO_ANSWER);
    active = items.find((item) => item.key === active?.key && item.start === active.start) ?? null;
    answered = Boolean(answer && draft.text.trim());
    draw();
  },
);

export const question = () => ({
  text: draft.text,
  profile,
  markup: draft.state.markup,
  lang: language(),
  hints: profile === "general" && $("hints").checked,
  blind: profile === "bio" && $("blind").checked,
  gender: $("gender").value || null,
});

const decided = (...decisions) => items.filter((item) => decisions.includes(draft.decisionOn(item)));
const waiting = () => decided(undefined);
/** A biography's change is in the rewritten text until it is rejected, and keeps its card even then. */
const standing = () => decided(undefined, "accepted");
const listed = () => decided(undefined, "accepted", "rejected");

/** Dismissing a note takes no name out of the text, and rejecting a change may put one back. */
export const needsReview = () => question().blind && (items.some(({ leak }) => leak) || decided("rejected").length > 0);

export function recheck(delay = 0) {
  askedMarkup = draft.state.markup;
  checking.schedule(surface.composing ? Infinity : delay);
  draw();
}

/** Ask again, with nothing kept of the answer to another question. */
export function restart(newProfile = profile) {
  [profile, active, answered] = [newProfile, null, false];
  ({ items, allowed, coded } = NO_ANSWER);
  recheck();
}

/** What is copied or saved. A biography's must wait, or a name typed just now would slip past the blinding. */
export async function finishedText() {
  if (profile !== "bio") return draft.text;
  await checking.settled();
  return applyEdits(draft.text, standing().filter(isChange).flatMap(({ edits }) => edits));
}

export function draw() {
  const { text, file, markup } = draft.state;
  const [all, open, isEmpty] = [listed(), standing(), !text.trim()];
  const pressed = document.activeElement.closest(".status button, .panel button");
  const from = Math.max(0, all.indexOf(active) + 1 - MOST_CARDS);
  const carded = all.slice(from, from + MOST_CARDS);
  $("editor").dataset.profile = profile;
  $("text").placeholder = t(`placeholder.${profile}`);
  $("text").setAttribute("aria-label", t("text"));
  $("welcome").hidden = text !== "";
  $("undo").disabled = !draft.canUndo;
  $("redo").disabled = !draft.canRedo;
  $("copy").disabled = $("download").disabled = $("clear").disabled = text === "";
  $("own-open").disabled = isEmpty || $("blind").checked;
  $("gender").disabled = $("blind").checked;
  $("markup").value = markup;
  $("file-name").hidden = !file;
  fill($("file-name"), file && [icon("file"), file.name]);
  fill(
    $("unread"),
    file?.unchecked.map((part) => alertLine("warning", t("unread", part[language()]))),
    file?.canSave && !file.data && alertLine("warning", t("file.forgotten", file.name)),
    needsReview() && alertLine("warning", t("blind.leak")),
  );
  say($("count"), t("words", text.match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}'’])+/gu)?.length ?? 0));
  surface.draw(text, open, active, [...labelsIn(text, file), ...landed]);
  fill($("result"), profile === "bio" && (answered || open.length) && rewritten(text, open.filter(isChange), active, select));
  drawCards(carded, { draft, active, actions });
  const counts = { allowed, hidden: all.length - carded.length };
  for (const decision of ["dismissed", "accepted", "rejected"]) counts[decision] = decided(decision).length;
  const partlyChecked = file?.unchecked.length > 0 || items.some(({ unread }) => unread);
  const known = { answered, needsReview: needsReview(), partlyChecked };
  drawPanel({ waiting: waiting(), counts, coded, profile, isEmpty, checking, ...known });
  if (pressed?.isConnected && (pressed.disabled || pressed.closest("[hidden]"))) $("verdict").focus({ preventScroll: true });
}

const labelsIn = (text, file) =>
  (file?.labels ?? [])
    .map((label) => ({ start: text.indexOf(label), end: text.indexOf(label) + label.length, look: "label" }))
    .filter(({ start }) => start >= 0);

/** Make the edits, and show where they landed. A deletion shows on the characters beside it. */
function apply(edits) {
  draft.edit(edits);
  let growth = 0;
  landed = inOrder(edits).map((edit) => {
    const [start, margin] = [edit.start + growth, edit.new ? 0 : 1];
    growth += edit.new.length - (edit.end - edit.start);
    return { ...wholeCharacters(draft.text, start - margin, start + edit.new.length + margin), look: "landed" };
  });
  draw();
}

function select(item, { focus = false } = {}) {
  active = item;
  draw();
  surface.reveal();
  revealCard({ focus });
}

const actions = {
  select,
  accept({ edits }) {
    apply(edits);
    surface.reveal("landed");
  },
  keep(item) {
    draft.decide([item], "accepted");
    select(item);
  },
  dismiss: (item) => draft.decide([item], isChange(item) ? "rejected" : "dismissed"),
  allow({ phrase }) {
    setAllowed(phrase, true);
    notify(t("allow.done", phrase), { action: [t("undo"), () => setAllowed(phrase, false)] });
  },
  askLlm(item) {
    notify(t("llm.asking", server.llm), { stays: true });
    const show = (hasRewrite) => (hasRewrite ? hideNotice() : notify(t("llm.none"), { stays: true }));
    askLlm(question(), item).then(show).then(recheck).catch(notify);
  },
  reword(item) {
    select(item);
    surface.select(item);
  },
};

async function fixAll() {
  const asked = question();
  const spared = decided("dismissed").filter(isFinding);
  const fixes = await fetchFixes(asked);
  if (asked.text !== draft.text) return notify(t("fixed.late"));
  const wanted = fixes.filter((edits) => !edits.some((edit) => spared.some((item) => overlap(item, edit))));
  if (!wanted.length) return notify(t("fixed.none"));
  apply(wanted.flat());
  const { state } = draft;
  notify(t("fixed", wanted.length), { action: [t("undo"), () => draft.state === state && draft.undo()] });
}

/** The next card after the active one, or else after the caret. */
function step(backwards) {
  const all = backwards ? listed().reverse() : listed();
  const isAhead = ({ start, end }) => (backwards ? start < surface.caret : end >= surface.caret);
  const next = all.includes(active) && !$("text").matches(":focus") ? all[all.indexOf(active) + 1] : all.find(isAhead);
  if (all.length) select(next ?? all[0], { focus: true });
}

function onKey(event) {
  if ($("editor").hidden || event.isComposing || event.target.closest("dialog")) return;
  const command = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
  const card = event.target.closest(".card");
  if (command === "z" && !event.shiftKey) draft.undo();
  else if (command === "z" || (command === "y" && event.ctrlKey)) draft.redo();
  else if (event.key === "F8") step(event.shiftKey);
  else if (event.key === "Escape" && card) surface.select({ start: card.item.end, end: card.item.end });
  else return;
  event.preventDefault();
}

surface.listen({
  draft,
  onComposition: () => recheck(TYPING_PAUSE),
  onPoint(offset) {
    const here = standing().filter(({ start, end }) => start <= offset && offset <= end);
    active = here.sort((a, b) => a.end - a.start - (b.end - b.start))[0] ?? null;
    draw();
    revealCard();
  },
});
document.addEventListener("keydown", onKey);
$("undo").onclick = () => draft.undo();
$("redo").onclick = () => draft.redo();
$("fix-all").onclick = () => fixAll().catch(notify);
$("accept-all").onclick = () => draft.decide(waiting().filter(isChange), "accepted");
$("reject-all").onclick = () => draft.decide(waiting().filter(isChange), "rejected");
$("next").onclick = () => step(false);
$("own-open").onclick = () => rewriteAndKeep(draft, active?.start ?? surface.caret);
$("restore").onclick = () => draft.decide(decided("dismissed"));
$("markup").onchange = () => draft.update({ markup: $("markup").value });
$("hints").onchange = $("blind").onchange = $("gender").onchange = () => {
  keepDraft(draft.state);
  restart();
};
surface.setText(draft.text, 0);
