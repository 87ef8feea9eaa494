// The page's frame: tabs, language, theme, and where a dropped file goes.

import { introduce, server } from "./api.js";
import { addFiles, hasUnsavedKey, makeRoomFor, restartBatch, saveReport } from "./batch.js";
import { hasUnsavedCases } from "./cases.js";
import { $ } from "./dom.js";
import { draw, question, recheck, restart } from "./editor.js";
import { isTable, receiveFiles } from "./files.js";
import { hideNotice, notify } from "./notice.js";
import { watchSettings } from "./settings.js";
import { preferences } from "./storage.js";
import { hasUnsavedText, openFile } from "./transfer.js";
import { language, t, translate } from "./words.js";

const tabs = [...document.querySelectorAll("[role=tab]")];
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
let current = null;

function show(name) {
  if (name === current) return;
  hideNotice();
  if (current === "batch" && hasUnsavedKey()) notify(t("key.unsaved"), { action: [t("batch.key"), saveReport], stays: true });
  current = name;
  for (const tab of tabs) {
    tab.setAttribute("aria-selected", tab.dataset.tab === name);
    tab.tabIndex = tab.dataset.tab === name ? 0 : -1;
  }
  $("editor").hidden = name === "batch";
  $("batch").hidden = name !== "batch";
  history.replaceState(null, "", name === "general" ? location.pathname : `#${name}`);
  if (name === "batch") return;
  $("editor").setAttribute("aria-labelledby", `tab-${name}`);
  restart(name);
}

async function onFiles(files) {
  if (current === "batch") return addFiles(files);
  if (files.length === 1 && !isTable(files[0])) return openFile(files[0]).catch(notify);
  // The general tab is merely where the page opens, and a workbook is most often one of ads.
  const task = question().blind ? "blind" : current === "general" && files.some(isTable) ? "job-ad" : current;
  if (!(await makeRoomFor(task))) return;
  show("batch");
  return addFiles(files);
}

function showPrivacy() {
  const isLocal = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);
  const where = isLocal ? t("privacy.local") : t("privacy.server", location.hostname);
  $("privacy").textContent = server.llm ? t("privacy.llm", server.llm) : where;
  $("privacy").parentElement.classList.toggle("sends", Boolean(server.llm));
}

function showLanguage() {
  translate();
  showPrivacy();
  $("language").textContent = t("otherLanguage");
  $("language").lang = language() === "zh" ? "en" : "zh-Hans";
  restart();
  restartBatch();
}

function showTheme() {
  const theme = preferences.get("theme") ?? (prefersDark.matches ? "dark" : "light");
  document.documentElement.dataset.theme = theme;
  $("theme").setAttribute("aria-pressed", theme === "dark");
}

tabs.forEach((tab, index) => {
  tab.onclick = () => show(tab.dataset.tab);
  tab.onkeydown = (event) => {
    const to = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    tabs.at(to).focus();
    tabs.at(to).click();
  };
});
$("language").onclick = () => {
  preferences.set("lang", language() === "zh" ? "en" : "zh");
  showLanguage();
};
$("theme").onclick = () => {
  preferences.set("theme", document.documentElement.dataset.theme === "dark" ? "light" : "dark");
  showTheme();
};
prefersDark.onchange = showTheme;
addEventListener("beforeunload", (event) => {
  if (hasUnsavedText() || hasUnsavedCases() || hasUnsavedKey()) event.preventDefault();
});
watchSettings(() => {
  recheck();
  restartBatch();
});
receiveFiles(onFiles);

showTheme();
showLanguage();
show(tabs.find((tab) => `#${tab.dataset.tab}` === location.hash)?.dataset.tab ?? "general");
if (matchMedia("(pointer: fine)").matches) $("text").focus();
introduce().then(showPrivacy).then(draw, notify);
