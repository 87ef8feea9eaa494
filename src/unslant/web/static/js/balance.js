// A job ad's coded words, weighed against each other. It measures the text, whatever was dismissed.

import { h } from "./dom.js";
import { t } from "./words.js";

export function balance({ masculine, feminine, proxy }) {
  const level = proxy ? "proxy" : masculine ? "even" : "none";
  const lean = masculine > feminine ? "masculine" : feminine > masculine ? "feminine" : level;
  const bar = (kind, count) => {
    const filled = h("span", { class: kind });
    filled.style.width = `${(100 * count) / Math.max(masculine, feminine, 4)}%`;
    return h("span", {}, filled);
  };
  const label = (kind, count) => h("span", {}, `${t(kind)} `, h("b", {}, String(count)));
  return [
    h("p", { class: "ends" }, h("span", {}, t("balance")), h("b", {}, t(`balance.${lean}`))),
    h("div", { class: "scale", "aria-hidden": "true" }, bar("masculine", masculine), bar("feminine", feminine)),
    h("p", { class: "ends" }, label("masculine", masculine), proxy > 0 && label("proxy", proxy), label("feminine", feminine)),
  ];
}
