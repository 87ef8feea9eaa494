// The list of cards. A card that has not changed keeps its element, so a reply never takes away focus or a click.

import { server } from "./api.js";
import { withEdits } from "./changes.js";
import { $, badge, h, icon, say } from "./dom.js";
import { isChange, isFinding } from "./items.js";
import { sentenceAround } from "./sentences.js";
import { covering } from "./spans.js";
import { language, t } from "./words.js";

const LONGEST_QUOTE = 160;
const LONGEST_CONTEXT = 90;

const list = $("cards");
let known = new Map();

export function drawCards(items, { draft, active, actions }) {
  const focused = [...list.children].findIndex((card) => card.contains(document.activeElement));
  const cards = new Map();
  for (const item of items) {
    const edits = [item.edits, ...item.choices.map((choice) => choice.edits)].flat().map((e) => [e.old, e.new]);
    const quote = quoteOf(draft.text, item);
    const words = [quote.before, draft.text.slice(quote.start, quote.end), quote.after];
    let look = JSON.stringify([language(), server.llm, item.tone, item.message, item.hold, words, edits]);
    while (cards.has(look)) look += "+";
    const card = known.get(look) ?? build(draft.text, item, quote, actions);
    cards.set(look, Object.assign(card, { item }));
    const decision = draft.decisionOn(item);
    card.classList.toggle("active", item === active);
    card.classList.toggle("rejected", decision === "rejected");
    for (const name of isChange(item) ? ["accept", "reject"] : []) {
      const [button, pressed] = [card.querySelector(`.${name}`), decision === `${name}ed`];
      button.setAttribute("aria-pressed", pressed);
      say(button.lastElementChild, t(pressed ? decision : name));
    }
  }
  for (const [look, card] of known) if (!cards.has(look)) card.remove();
  [...cards.values()].forEach((card, at) => list.children[at] === card || list.insertBefore(card, list.children[at]));
  known = cards;
  if (focused >= 0 && !list.contains(document.activeElement)) {
    const next = list.children[focused];
    // Focus on the text would bring up a phone's keyboard, and on a button one more Enter would press it.
    (next ? mainButton(next) : $("verdict")).focus({ preventScroll: true });
  }
}

export function revealCard({ focus = false } = {}) {
  const card = list.querySelector(".active");
  if (card && getComputedStyle(card).position !== "fixed") card.scrollIntoView({ block: "nearest" });
  if (card && focus) mainButton(card).focus({ preventScroll: true });
}

/** Never a suggestion's, which a second Enter would take unread. */
const mainButton = (card) => card.querySelector(".actions button");

/** The item's words, or its edits where they speak for themselves, and the rest of their sentence on either side. */
function quoteOf(text, item) {
  const unlabelled = item.choices.find(({ label, suggested }) => !label && !suggested);
  const edits = item.edits.length ? item.edits : (unlabelled?.edits ?? []);
  const { start, end } = covering(edits.length ? edits : [item]);
  const sentence = end ? sentenceAround(text, { start, end }) : { start, end };
  const before = [...text.slice(sentence.start, start)];
  const clippedBefore = (before.length > LONGEST_CONTEXT ? "…" : "") + before.slice(-LONGEST_CONTEXT).join("");
  return { start, end, edits, before: clippedBefore, after: clipped(text.slice(end, sentence.end), LONGEST_CONTEXT) };
}

function clipped(text, longest) {
  const characters = [...text.slice(0, 2 * longest + 1)];
  return characters.slice(0, longest).join("") + (characters.length > longest ? "…" : "");
}

let serial = 0;

function build(text, item, quote, actions) {
  const id = `card-${serial++}`;
  const button = (attributes, action, ...content) =>
    h("button", { "aria-describedby": id, ...attributes, onclick: () => action(card.item) }, content);
  // By its place in the list, as the item's edits move while the card stays.
  const taking = (choice) => (now) => actions.accept(now.choices[item.choices.indexOf(choice)]);
  const replacement = (choice, index) =>
    button(
      { class: index || item.hold ? "choice" : "choice primary", "aria-label": choice.label && t("acceptWords", choice.label) },
      taking(choice),
      choice.label ?? t(choice.edits.every((edit) => !edit.new) ? "remove" : "accept"),
    );
  const suggestion = (choice, index) =>
    h(
      "li",
      {},
      h("p", { id: `${id}-${index}` }, withEdits(text, choice.edits, covering([item, ...choice.edits]))),
      button({ "aria-describedby": `${id}-${index}` }, taking(choice), t("useSuggestion")),
    );
  const suggestions = item.choices.filter(({ suggested }) => suggested);
  const replacements = item.choices.filter(({ suggested }) => !suggested);
  const needsWords = isFinding(item) && !replacements.length;
  const buttons = isChange(item)
    ? [
        button({ class: "accept" }, actions.keep, icon("check"), h("span")),
        button({ class: "reject" }, actions.dismiss, icon("close"), h("span")),
      ]
    : [
        replacements.map(replacement),
        needsWords && button({}, actions.reword, t("reword")),
        needsWords && server.llm && button({}, actions.askLlm, t("llm.ask")),
        button({ class: "quiet dismiss" }, actions.dismiss, t("dismiss")),
        // Allowing one "he" would allow them all.
        isFinding(item) && item.rule !== "generic-pronoun" && button({ class: "quiet allow" }, actions.allow, t("allow")),
      ];
  const words = quote.edits.length ? withEdits(text, quote.edits, quote) : clipped(text.slice(quote.start, quote.end), LONGEST_QUOTE);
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
    quote.end > 0 && h("p", { class: "quote" }, quote.before, h("strong", {}, words), quote.after),
    h("p", { class: "reason", id }, item.message, item.hold && ` ${item.hold}`),
    item.categories.length > 0 &&
      h("p", { class: "kinds" }, item.categories.map((kind) => h("span", { class: "chip" }, t(`kind.${kind}`)))),
    suggestions.length > 0 &&
      h("div", { class: "suggestions" }, h("h4", {}, t("suggestions")), h("ul", {}, suggestions.map(suggestion))),
    h("p", { class: "actions" }, buttons),
  );
  return card;
}

// A card goes at the first click, so the rest of a double click would land on whatever takes its place.
let wasOnCard = false;
function ignoreRepeats(event) {
  if (event.detail < 2) wasOnCard = Boolean(event.target.closest(".card button, .status button, .summary button"));
  if (event.detail < 2 || !wasOnCard || event.target.closest("#next")) return;
  event.preventDefault();
  event.stopPropagation();
}
for (const type of ["mousedown", "click"]) document.addEventListener(type, ignoreRepeats, true);
list.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
