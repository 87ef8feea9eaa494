// The interface's language.

import { preferences } from "./storage.js";
import en from "./words.en.js";
import zh from "./words.zh.js";

export const language = () => preferences.get("lang") ?? (navigator.language.startsWith("zh") ? "zh" : "en");

/** An entry is a string, or its singular and plural, which the first value decides between. */
export function t(key, ...values) {
  const entry = (language() === "zh" ? zh : en)[key] ?? key;
  const template = Array.isArray(entry) ? entry[values[0] === 1 ? 0 : 1] : entry;
  return template.replace(/\{(\d)\}/g, (_, index) => values[index].toLocaleString("en"));
}

export function translate() {
  document.documentElement.lang = language() === "zh" ? "zh-Hans" : "en";
  for (const element of document.querySelectorAll("[data-t]")) element.textContent = t(element.dataset.t);
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", t(element.dataset.label));
    if (element.matches("button")) element.title = t(element.dataset.label);
  }
}
