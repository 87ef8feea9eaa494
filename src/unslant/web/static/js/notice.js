// A passing message at the foot of the page. An error stays until it is closed.

import { $, fill, h, icon } from "./dom.js";
import { t } from "./words.js";

let timer = 0;

export function hideNotice() {
  fill($("notice"));
}

/** `message` is a string or an Error, and `action` a button's label and job. */
export function notify(message, { action, stays = message instanceof Error } = {}) {
  const isError = message instanceof Error;
  const act = () => {
    hideNotice();
    action[1]();
  };
  fill(
    $("notice"),
    isError && icon("error"),
    h("span", {}, isError ? message.message : message),
    action && h("button", { onclick: act }, action[0]),
    stays && h("button", { "aria-label": t("close"), onclick: hideNotice }, icon("close")),
  );
  clearTimeout(timer);
  if (!stays) timer = setTimeout(hideNotice, 6000);
}
