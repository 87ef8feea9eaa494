const { LanguageClient } = require("vscode-languageclient/node");
const documentSelector = ["plaintext", "markdown", "restructuredtext", "asciidoc", "latex", "html"];
const client = new LanguageClient("unslant", { command: "unslant", args: ["lsp"] }, { documentSelector });
exports.activate = () => client.start();
exports.deactivate = () => client.stop();
