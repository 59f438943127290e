"""Usage: extract.py OUTPUT.cpp|OUTPUT.json

Writes the translations for the players that have no Qt: the session's texts as C++, or the web page's own as JSON.
"""

import json
import sys
from pathlib import Path
from xml.etree import ElementTree

Texts = dict[tuple[str, str], str]


def texts_in(file: Path) -> Texts:
    """The finished translations, by their context and their English."""
    return {(context.findtext("name", ""), message.findtext("source", "")): message.findtext("translation", "")
            for context in ElementTree.parse(file).iter("context") for message in context.iter("message")
            if message.findtext("translation") and message.find("translation[@type]") is None}


def literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("??", "?\\?")


def as_cpp(languages: dict[str, Texts]) -> str:
    lines = ['#include "runtime/api/built_in_texts.h"', "namespace creel::api {"]
    for code, texts in languages.items():
        lines.append(f"static constexpr BuiltInText texts_{code}[]{{")
        lines += [f"{{{literal(context)}, {literal(english)}, {literal(text)}}},"
                  for (context, english), text in sorted(texts.items()) if context in ("creel", "game")]
        # An array cannot be empty.
        lines.append('{"~"}};')
    lines.append("static constexpr BuiltInLanguage languages[]{")
    lines += [f'{{"{code}", {literal(texts.get(("Language", "English"), code))}, texts_{code}}},' for code, texts in languages.items()]
    return "\n".join([*lines, "};", "std::span<const BuiltInLanguage> built_in_languages() { return languages; }", "}", ""])


def as_json(languages: dict[str, Texts]) -> str:
    return json.dumps({code: {english: text for (context, english), text in texts.items() if context == "web"}
                       for code, texts in languages.items()}, ensure_ascii=False)


def main() -> None:
    output = Path(sys.argv[1])
    files = sorted(Path(__file__).parent.glob("creel_*.ts"))
    languages = {file.stem.removeprefix("creel_").lower(): texts_in(file) for file in files}
    output.write_text((as_cpp if output.suffix == ".cpp" else as_json)(languages), encoding="utf-8")


if __name__ == "__main__":
    main()
