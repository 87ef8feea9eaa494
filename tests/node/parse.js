// Reads lines of [markup, text], and answers each with [structure, code, faults], as markup_parsers.py describes them.
import { createInterface } from "node:readline";
import Asciidoctor from "@asciidoctor/core";
import { createProcessor } from "@mdx-js/mdx";
import { parse } from "acorn";

const asciidoctor = Asciidoctor();
const mdxProcessor = createProcessor();

function mdx(text) {
  const structure = [];
  const code = [];
  (function visit(node) {
    if (node.type === "text") return;
    structure.push(node.type);
    if (node.value || node.url || node.name) code.push(node.value || node.url || node.name);
    for (const { name, value } of node.attributes ?? []) if (name !== "alt") code.push(`${name}=${value?.value ?? value}`);
    node.children?.forEach(visit);
  })(mdxProcessor.parse(text.replace(/^\uFEFF?---\r?\n[^]*?\n---/, "")));
  return [structure, code, 0];
}

// The HTML goes back as the structure, to be parsed there. Secure mode reads no included file.
function asciidoc(text) {
  const logger = asciidoctor.MemoryLogger.create();
  asciidoctor.LoggerManager.setLogger(logger);
  const html = asciidoctor.convert(text, { safe: "secure", attributes: { showtitle: true } });
  return [html, [], logger.getMessages().length];
}

function javascript(text) {
  const tokens = [];
  const options = { ecmaVersion: "latest", onToken: tokens, allowReturnOutsideFunction: true };
  parse(text, { ...options, sourceType: /^(import|export)\b/m.test(text) ? "module" : "script" });
  return [[], tokens.map(({ start, end }) => text.slice(start, end)), 0];
}

for await (const line of createInterface({ input: process.stdin })) {
  const [markup, text] = JSON.parse(line);
  try {
    console.log(JSON.stringify({ mdx, asciidoc, javascript }[markup](text)));
  } catch {
    console.log(JSON.stringify([[], [], 1]));
  }
}
