// The user's own settings, which go with each request and can be taken to the command line as a file.

import { server } from "./api.js";
import { $, fill, h, icon } from "./dom.js";
import { download } from "./files.js";
import { preferences } from "./storage.js";
import { t } from "./words.js";

let onChange = () => {};

export const settings = () => ({
  allow: JSON.parse(preferences.get("allow")) ?? [],
  strictness: preferences.get("strictness"),
});

export const strictness = () => settings().strictness ?? server.strictness;

export function watchSettings(listener) {
  onChange = listener;
}

export function setAllowed(phrase, wanted) {
  const others = settings().allow.filter((other) => other !== phrase);
  preferences.set("allow", JSON.stringify(wanted ? [...others, phrase] : others));
  draw();
  onChange();
}

function draw() {
  const { allow } = settings();
  const line = (phrase) => {
    const remove = () => {
      setAllowed(phrase, false);
      $("settings-close").focus();
    };
    const button = h("button", { type: "button", class: "quiet", "aria-label": t("allow.remove", phrase), onclick: remove }, icon("close"));
    return h("li", {}, h("span", {}, phrase), button);
  };
  for (const input of $("strictness").elements) input.checked = input.value === strictness();
  fill($("allowed"), allow.map(line));
  $("allowed-none").hidden = allow.length > 0;
}

/** A string in JSON is one in TOML too. The server's own list is included, as the file would replace it. */
function asToml() {
  const phrases = new Set([...server.allow, ...settings().allow]);
  const lines = [...phrases].map((phrase) => `  ${JSON.stringify(phrase)},`);
  return [`strictness = "${strictness()}"`, "allow = [", ...lines, "]", ""].join("\n");
}

$("settings-open").onclick = () => {
  draw();
  $("settings").showModal();
};
$("strictness").onchange = ({ target }) => {
  preferences.set("strictness", target.value);
  onChange();
};
$("settings-export").onclick = () => download("unslant.toml", asToml());
