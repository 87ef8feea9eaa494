// The editor: it joins the draft, the server's answers and the views.

import { drawCards, revealCard } from "./cards.js";
import { rewriteAndKeep } from "./cases.js";
import { rewritten } from "./changes.js";
import { Checking } from "./checking.js";
import { $, alertLine, fill, icon, say } from "./dom.js";
import { Draft } from "./draft.js";
import { fetchFixes, fetchItems, isFinding, movedItems } from "./items.js";
import { hideNotice, notify } from "./notice.js";
import { drawPanel } from "./panel.js";
import { applyEdits, moved, overlap } from "./spans.js";
import { surface } from "./surface.js";
import { language, t } from "./words.js";

const TYPING_PAUSE = 250;
const MOST_CARDS = 150;

let profile = "general";
let items = [];
let communal = 0;
let active = null;
let answered = false;
let askedMarkup = "plain";

export const draft = new Draft((edits, typed) => {
  const last = edits.at(-1);
  if (last) {
    items = movedItems(items, edits);
    active = null;
    hideNotice();
    // A few keys do not unsettle "no findings", but a pasted page does.
    answered &&= typed && last.new.length < 20;
    const { start } = moved({ start: last.end, end: last.end }, edits);
    surface.setText(draft.text, start);
  }
  if (last || askedMarkup !== draft.state.markup) recheck(typed ? TYPING_PAUSE : 0);
  else draw();
});

const checking = new Checking(
  (signal) => (draft.text.trim() ? fetchItems(question(), signal) : { items: [], communal: 0 }),
  (answer) => {
    ({ items, communal } = answer ?? { items: [], communal: 0 });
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

const standing = () => items.filter((item) => !draft.isAside(item));
const changes = (among) => among.filter(({ tone }) => tone === "change");
const listed = () => items.filter((item) => item.tone === "change" || !draft.isAside(item));
const dismissed = () => items.filter((item) => item.tone !== "change" && draft.isAside(item));

function recheck(delay = 0) {
  askedMarkup = draft.state.markup;
  checking.schedule(surface.composing ? Infinity : delay);
  draw();
}

/** Ask again, with nothing kept of the answer to another question. */
export function restart(newProfile = profile) {
  [profile, items, active, answered] = [newProfile, [], null, false];
  recheck();
}

/** What is copied or saved. A biography's must wait, or a name typed just now would slip past the blinding. */
export async function finishedText() {
  if (profile !== "bio") return draft.text;
  await checking.settled();
  return applyEdits(draft.text, changes(standing()).flatMap(({ edits }) => edits));
}

export function draw() {
  const { text, file, markup } = draft.state;
  const [all, open, isEmpty] = [listed(), standing(), !text.trim()];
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
    file?.unchecked.map((part) => alertLine("warning", t("unread", part))),
    open.some(({ leak }) => leak) && alertLine("warning", t("blind.leak")),
  );
  say($("count"), t("words", text.match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}'’])+/gu)?.length ?? 0));
  surface.draw(text, open, active);
  fill($("result"), profile === "bio" && (answered || open.length) && rewritten(text, changes(open), active, select));
  drawCards(carded, { draft, active, actions });
  const counts = { dismissed: dismissed().length, hidden: all.length - carded.length };
  drawPanel({ items: all, ...counts, communal, profile, isEmpty, checking, answered });
}

function select(item, { focus = false } = {}) {
  active = item;
  draw();
  surface.reveal();
  revealCard({ focus });
}

const actions = {
  select,
  accept: ({ edits }) => draft.edit(edits),
  keep: (item) => draft.setAside([item], false),
  dismiss: (item) => draft.setAside([item]),
  reword(item) {
    select(item);
    surface.select(item);
  },
};

async function fixAll() {
  const asked = question();
  const spared = dismissed().filter(isFinding);
  const fixes = await fetchFixes(asked);
  if (asked.text !== draft.text) return notify(t("fixed.late"));
  const wanted = fixes.filter((edits) => !edits.some((edit) => spared.some((item) => overlap(item, edit))));
  if (!wanted.length) return notify(t("fixed.none"));
  draft.edit(wanted.flat());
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
$("accept-all").onclick = () => draft.setAside(changes(items), false);
$("reject-all").onclick = () => draft.setAside(changes(items));
$("own-open").onclick = () => rewriteAndKeep(draft, active?.start ?? surface.caret);
$("restore").onclick = () => draft.setAside(dismissed(), false);
$("markup").onchange = () => draft.update({ markup: $("markup").value });
$("hints").onchange = $("blind").onchange = $("gender").onchange = () => restart();
