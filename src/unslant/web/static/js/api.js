// Requests to our own server. A failure's message is fit to show.

import { $ } from "./dom.js";
import { t } from "./words.js";

const RETRY_WAITS = [500, 1000, 2000, 4000];

let token = null;
let asking = null;

/** What the server says of itself, once `introduce` has asked. */
export const server = { llm: null, max_file: Infinity, allow: [], strictness: "normal" };

export async function introduce() {
  Object.assign(server, await request("editor/about"));
}

export async function request(path, body, signal) {
  const waits = [...RETRY_WAITS];
  for (;;) {
    const sent = token;
    const { status, answer } = await send(path, body, signal);
    if (status === 200) return answer;
    if (status === 401) {
      if (sent === token) await (asking ??= askForToken().finally(() => (asking = null)));
    } else if (status === 503 && waits.length) {
      await new Promise((resolve) => setTimeout(resolve, waits.shift()));
    } else {
      // Only the editor's own routes word a fault for the page. The rest speak to programs, in English.
      if (status === 422 && answer.field === null) throw new Error(answer.detail);
      const known = { 400: "fault.address", 403: "fault.address", 413: "fault.long", 503: "fault.busy" }[status];
      throw new Error(t(known ?? "fault.other", status));
    }
  }
}

async function send(path, body, signal) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  try {
    const reply = await fetch(path, { method: body ? "POST" : "GET", body: JSON.stringify(body), headers, signal });
    // A proxy's own error page is not JSON.
    return { status: reply.status, answer: await (reply.ok ? reply.json() : reply.json().catch(() => ({}))) };
  } catch {
    throw new Error(t("fault.offline"));
  }
}

async function askForToken() {
  const dialog = $("token");
  const input = dialog.querySelector("input");
  dialog.querySelector("p").textContent = t(token ? "token.wrong" : "token.about");
  dialog.returnValue = input.value = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  if (!dialog.returnValue) throw new Error(t("fault.token"));
  token = input.value.trim();
}
