// All that stands around the cards: the verdict, the tally, and what shows where there are none.

import { server } from "./api.js";
import { balance } from "./balance.js";
import { $, alertLine, badge, fill, h, icon, say } from "./dom.js";
import { isFinding } from "./items.js";
import { language, t } from "./words.js";

const SEVERITIES = ["error", "warning", "hint"];

let shownFailure = null;

/** `items` are those that are not dismissed, and `hidden` counts those of them that have no card yet. */
export function drawPanel({ items, dismissed, hidden, communal, profile, isEmpty, checking, answered }) {
  const failure = isEmpty ? null : checking.failure;
  const state = isEmpty ? "idle" : failure ? "failed" : items.length ? "toReview" : answered ? "clean" : "checking";
  say($("verdict"), t(state, items.length));
  $("editor").setAttribute("aria-busy", checking.busy && !isEmpty);

  const count = (tone) => items.filter((item) => item.tone === tone).length;
  const tones = [...SEVERITIES, "change", "note"].filter(count);
  fill($("tally"), tones.map((tone) => badge(tone, t(`count.${tone}`, count(tone)))));

  // For general text and biographies, fix leaves hints to the writer.
  const isSafe = (item) => item.choices.some(({ safe }) => safe) && (profile === "job-ad" || item.tone !== "hint");
  $("fix-all").hidden = !items.some(isFinding);
  $("fix-all").disabled = !server.llm && !items.some(isSafe);
  $("decide-all").hidden = !count("change");
  fill($("balance"), profile === "job-ad" && !isEmpty && !failure && answered && balance(items, communal));

  if (shownFailure !== failure) {
    const retry = h("button", { onclick: () => checking.schedule(0) }, t("retry"));
    fill($("failure"), failure && alertLine("error", failure.message, retry));
    shownFailure = failure;
  }
  if ($("blank").dataset.shows !== state + language()) {
    fill($("blank"), state === "idle" && SEVERITIES.map(legend), state === "clean" && allClear());
    $("blank").dataset.shows = state + language();
  }
  say($("more"), hidden ? t("more", hidden) : "");
  say($("restore"), t("restore", dismissed));
  $("restore").hidden = !dismissed;
}

const legend = (tone) =>
  h("div", { class: "legend" }, h("p", {}, badge(tone), h("mark", { class: tone }, t(tone))), t(`legend.${tone}`));

const allClear = () => h("div", { class: "clear" }, icon("check"), h("p", {}, t("clean.about")));
