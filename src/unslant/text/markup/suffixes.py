"""A file's syntax, from its name."""

import re
from pathlib import PurePath

from unslant.results import Markup

_DOCUMENTS: dict[Markup, str] = {
    "plain": ".txt .text",
    "markdown": ".md .markdown",
    "mdx": ".mdx",
    "html": ".html .htm .xhtml",
    "rst": ".rst .rest",
    "asciidoc": ".adoc .asciidoc",
    "latex": ".tex .ltx",
    "gettext": ".po .pot",
}
# Each by its name in Pygments, with the suffixes, file names and interpreters that stand for it.
_LANGUAGES: dict[Markup, str] = {
    "bash": ".sh .bash .zsh .ksh sh bash zsh ksh dash",
    "c": ".c .h",
    "cmake": ".cmake cmakelists.txt",
    "cpp": ".cc .cpp .cxx .hh .hpp .hxx .cu .cuh",
    "csharp": ".cs",
    "css": ".css",
    "dart": ".dart",
    "docker": "dockerfile",
    "go": ".go",
    "haskell": ".hs",
    "ini": ".ini .cfg",
    "java": ".java",
    "javascript": ".js .mjs .cjs node",
    "jsx": ".jsx",
    "kotlin": ".kt .kts",
    "lua": ".lua lua",
    "make": ".mk makefile",
    "perl": ".pl .pm perl",
    "php": ".php php",
    "powershell": ".ps1 .psm1",
    "properties": ".properties",
    "python": ".py .pyi .pyw python",
    "r": ".r rscript",
    "ruby": ".rb .rake ruby",
    "rust": ".rs",
    "scala": ".scala",
    "scss": ".scss",
    "sql": ".sql",
    "swift": ".swift",
    "toml": ".toml",
    "tsx": ".tsx",
    "typescript": ".ts .mts .cts",
    "yaml": ".yaml .yml",
}
MARKUP_BY_SUFFIX = {suffix: markup for markup, suffixes in _DOCUMENTS.items() for suffix in suffixes.split()}
_LANGUAGE_BY_NAME = {name: language for language, names in _LANGUAGES.items() for name in names.split()}

_INTERPRETER = re.compile(r"#!\s*\S*/(?:env\s+(?:-\S+\s+)*)?([A-Za-z]+)")
# Pygments has no lexer for these, and they are code all the same.
_OTHER_CODE = (".svelte", ".astro", ".j2", ".jinja", ".jinja2", ".njk", ".ejs", ".mustache", ".conf", ".ipynb")
_PROSE_LEXERS = ("Text only", "E-mail", "IRC logs")


def source_language(name: str) -> Markup | None:
    """The language of a source file whose comments can be found."""
    path = PurePath(name.lower())
    is_known_by_name = path.name in ("cmakelists.txt", "dockerfile", "makefile")
    return _LANGUAGE_BY_NAME.get(path.name if is_known_by_name else path.suffix)


def markup_of(name: str, text: str) -> Markup:
    """`code` for what is known to be code in any other language, and `plain` for what is not known at all."""
    path = PurePath(name)
    if known := source_language(name) or MARKUP_BY_SUFFIX.get(path.suffix.lower()):
        return known
    if text.startswith("#!") and (interpreter := _INTERPRETER.match(text)):
        return _LANGUAGE_BY_NAME.get(interpreter[1].lower(), "code")
    if not path.suffix:
        return "plain"
    from pygments.lexers import find_lexer_class_for_filename

    lexer = find_lexer_class_for_filename(path.name)
    # A name such as "chapter.1" is a manual page only if the file has roff's requests.
    if lexer is not None and lexer.name == "Groff" and not re.search(r"(?m)^\.[A-Za-z]{1,2}\b", text):
        return "plain"
    is_code = path.suffix.lower() in _OTHER_CODE or (lexer is not None and lexer.name not in _PROSE_LEXERS)
    return "code" if is_code else "plain"
