// The list of cards. A card that has not changed keeps its element, so a reply never takes away focus or a click.

import { withEdits } from "./changes.js";
import { $, badge, h, icon, say } from "./dom.js";
import { isFinding } from "./items.js";
import { reach } from "./spans.js";
import { language, t } from "./words.js";

const LONGEST_QUOTE = 160;

const list = $("cards");
let known = new Map();

export function drawCards(items, { draft, active, actions }) {
  const focused = [...list.children].findIndex((card) => card.contains(document.activeElement));
  const cards = new Map();
  for (const item of items) {
    const edits = [item.edits, ...item.choices.map((choice) => choice.edits)].flat().map((e) => [e.old, e.new]);
    let look = JSON.stringify([language(), item.tone, item.message, item.hold, quote(draft.text, item), edits]);
    while (cards.has(look)) look += "+";
    const card = known.get(look) ?? build(draft.text, item, actions);
    cards.set(look, Object.assign(card, { item }));
    const rejected = draft.isAside(item);
    card.classList.toggle("active", item === active);
    card.classList.toggle("rejected", rejected);
    for (const [name, pressed] of item.tone === "change" ? [["accept", !rejected], ["reject", rejected]] : []) {
      const button = card.querySelector(`.${name}`);
      button.setAttribute("aria-pressed", pressed);
      say(button.lastElementChild, t(pressed ? `${name}ed` : name));
    }
  }
  for (const [look, card] of known) if (!cards.has(look)) card.remove();
  [...cards.values()].forEach((card, at) => list.children[at] === card || list.insertBefore(card, list.children[at]));
  known = cards;
  if (focused >= 0 && !list.contains(document.activeElement)) {
    const next = list.children[focused] ?? list.lastElementChild;
    // Focus on the text would bring up a phone's keyboard.
    (next ? mainButton(next) : $("undo")).focus({ preventScroll: true });
  }
}

export function revealCard({ focus = false } = {}) {
  const card = list.querySelector(".active");
  if (card && getComputedStyle(card).position !== "fixed") card.scrollIntoView({ block: "nearest" });
  if (card && focus) mainButton(card).focus({ preventScroll: true });
}

const mainButton = (card) => card.querySelector(".suggestions button, .actions button");

function quote(text, { start, end }) {
  const characters = [...text.slice(start, Math.min(end, start + 2 * LONGEST_QUOTE))];
  return characters.slice(0, LONGEST_QUOTE).join("") + (characters.length > LONGEST_QUOTE ? "…" : "");
}

let serial = 0;

function build(text, item, actions) {
  const id = `card-${serial++}`;
  const button = (attributes, action, ...content) =>
    h("button", { "aria-describedby": id, ...attributes, onclick: () => action(card.item) }, content);
  const choice = ({ label, edits }, index) =>
    button(
      { class: index || item.hold ? "choice" : "choice primary", "aria-label": label && t("acceptWords", label) },
      (now) => actions.accept(now.choices[index]),
      label ?? t(edits.every((edit) => !edit.new) ? "remove" : "accept"),
    );
  const suggestion = ({ edits }, index) =>
    h(
      "li",
      {},
      h("p", { id: `${id}-${index}` }, withEdits(text, edits, item)),
      button({ "aria-describedby": `${id}-${index}` }, (now) => actions.accept(now.choices[index]), t("useSuggestion")),
    );
  const isSuggested = item.choices.some(({ suggested }) => suggested);
  const replacements = isSuggested ? [] : item.choices;
  const buttons =
    item.tone === "change"
      ? [
          button({ class: "accept" }, actions.keep, icon("check"), h("span")),
          button({ class: "reject" }, actions.dismiss, icon("close"), h("span")),
        ]
      : [
          replacements.map(choice),
          isFinding(item) && !replacements.length && button({}, actions.reword, t("reword")),
          button({ class: "quiet dismiss" }, actions.dismiss, t("dismiss")),
        ];
  const shown = item.edits.length ? item.edits : replacements.find(({ label }) => !label)?.edits;
  const card = h(
    "li",
    { class: `card ${item.tone}`, onclick: ({ target }) => target.closest("button") || actions.select(card.item) },
    h(
      "div",
      { class: "head" },
      badge(item.tone, t(item.tone)),
      isFinding(item) && h("h3", {}, t(`rule.${item.rule}`)),
      h("button", { class: "quiet shut", "aria-label": t("close"), onclick: () => actions.select(null) }, icon("close")),
    ),
    h("p", { class: "quote" }, shown ? withEdits(text, shown, reach(shown)) : quote(text, item)),
    h("p", { class: "reason", id }, item.message, item.hold && ` ${item.hold}`),
    item.categories.length > 0 &&
      h("p", { class: "kinds" }, item.categories.map((kind) => h("span", { class: "chip" }, t(`kind.${kind}`)))),
    isSuggested &&
      h("div", { class: "suggestions" }, h("h4", {}, t("suggestions")), h("ul", {}, item.choices.map(suggestion))),
    h("p", { class: "actions" }, buttons),
  );
  return card;
}
