// All that stands around the cards: the verdict, the tally, and what shows where there are none.

import { balance } from "./balance.js";
import { $, alertLine, badge, fill, h, icon, say } from "./dom.js";
import { isChange, isFinding } from "./items.js";
import { strictness } from "./settings.js";
import { language, t } from "./words.js";

const SEVERITIES = ["error", "warning", "hint"];
const SET_ASIDE = ["dismissed", "rejected", "allowed"];

let shownFailure = null;

/** `waiting` are the items with no decision. `counts` has those of each decision, and those with no card yet. */
export function drawPanel({ waiting, counts, coded, profile, isEmpty, checking, ...known }) {
  const failure = isEmpty ? null : checking.failure;
  const aside = SET_ASIDE.filter((kind) => counts[kind]).map((kind) => t(`count.${kind}`, counts[kind]));
  const state = isEmpty ? "idle" : failure ? "failed" : waiting.length ? "toReview" : outcome(known, aside, counts);
  say($("verdict"), state === "setAside" ? aside.join(" · ") : t(state, waiting.length));
  $("editor").setAttribute("aria-busy", checking.busy && !isEmpty);

  const count = (tone) => waiting.filter((item) => item.tone === tone).length;
  fill(
    $("tally"),
    [...SEVERITIES, "change", "note"].filter(count).map((tone) => badge(tone, t(`count.${tone}`, count(tone)))),
    !isEmpty && state !== "setAside" && aside.map((words) => h("span", { class: "chip" }, words)),
    strictness() !== "normal" && h("span", { class: "chip" }, t("strictness.now", t(`strictness.${strictness()}`))),
  );

  // For general text and biographies, fix leaves hints to the writer.
  const isSafe = (item) => item.choices.some(({ safe }) => safe) && (profile === "job-ad" || item.tone !== "hint");
  $("fix-all").hidden = !waiting.some(isFinding);
  $("fix-all").disabled = !waiting.some(isSafe);
  $("next").hidden = !waiting.length;
  $("decide-all").hidden = !waiting.some(isChange);
  const which = counts.accepted + counts.rejected ? "Rest" : "All";
  for (const verb of ["accept", "reject"]) say($(`${verb}-all`), t(verb + which));
  fill($("balance"), coded && !isEmpty && known.answered && balance(coded));

  if (shownFailure !== failure) {
    const retry = h("button", { onclick: () => checking.schedule(0) }, t("retry"));
    fill($("failure"), failure && alertLine("error", failure.message, retry));
    shownFailure = failure;
  }
  if ($("blank").dataset.shows !== state + language()) {
    const isCaution = ["setAside", "partlyChecked"].includes(state);
    fill(
      $("blank"),
      state === "idle" && SEVERITIES.map(legend),
      state === "clean" && h("div", { class: "clear" }, icon("check"), h("p", {}, t("clean.about"))),
      isCaution && alertLine("note", t(`${state}.about`)),
    );
    $("blank").dataset.shows = state + language();
  }
  say($("more"), counts.hidden ? t("more", counts.hidden) : "");
  say($("restore"), t("restore", counts.dismissed));
  $("restore").hidden = !counts.dismissed;
}

/** What to say once no card waits. Only a text that was read whole, with nothing set aside, is clean. */
function outcome({ answered, needsReview, partlyChecked }, aside, counts) {
  if (!answered) return "checking";
  if (needsReview) return "verdict.leak";
  if (partlyChecked) return "partlyChecked";
  return aside.length ? "setAside" : counts.accepted ? "allAccepted" : "clean";
}

const legend = (tone) =>
  h("div", { class: "legend" }, h("p", {}, badge(tone), h("mark", { class: tone }, t(tone))), t(`legend.${tone}`));
