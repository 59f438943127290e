"""Usage: extract.py OUTPUT.cpp|OUTPUT.json

Writes the translations for the players that have no Qt: the session's texts as C++, or the web page's own as JSON.
"""

import json
import sys
from pathlib import Path
from xml.etree import ElementTree

Texts = dict[tuple[str, str], list[str]]


def texts_in(file: Path) -> Texts:
    """The finished translations, by their context and their English. One that counts something has several forms."""
    return {(context.findtext("name", ""), message.findtext("source", "")):
            [form.text or "" for form in message.findall("translation/numerusform") or message.findall("translation")]
            for context in ElementTree.parse(file).iter("context") for message in context.iter("message")
            if message.findtext("translation") and message.find("translation[@type]") is None}


def plural_form(code: str, count: int) -> int:
    """In the order in which Qt Linguist lists the language's forms."""
    language = code.partition("_")[0]
    is_few = 2 <= count % 10 <= 4 and not 12 <= count % 100 <= 14
    if language in ("ru", "uk", "be", "hr", "sr", "bs"):
        return 0 if count % 10 == 1 and count % 100 != 11 else 1 if is_few else 2
    if language in ("pl", "cs", "sk"):
        return 0 if count == 1 else 1 if (is_few if language == "pl" else 2 <= count <= 4) else 2
    return int(count > 1 if language == "fr" or code == "pt_br" else count != 1)


def literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("??", "?\\?")


def as_cpp(languages: dict[str, Texts]) -> str:
    lines = ['#include "runtime/api/built_in_texts.h"', "namespace creel::api {"]
    for code, texts in languages.items():
        lines.append(f"static constexpr BuiltInText texts_{code}[]{{")
        lines += [f"{{{literal(context)}, {literal(english)}, {literal(text)}}},"
                  for (context, english), forms in sorted(texts.items()) if context in ("creel", "game") for text in forms]
        # An array cannot be empty.
        lines.append('{"~"}};')
    lines.append("static constexpr BuiltInLanguage languages[]{")
    for code, texts in languages.items():
        forms = "".join(str(plural_form(code, count)) for count in range(200))
        lines.append(f'{{"{code}", {literal(texts.get(("Language", "English"), [code])[0])}, texts_{code}, "{forms}"}},')
    return "\n".join([*lines, "};", "std::span<const BuiltInLanguage> built_in_languages() { return languages; }", "}", ""])


def as_json(languages: dict[str, Texts]) -> str:
    return json.dumps({code: {english: forms[0] for (context, english), forms in texts.items() if context == "web"}
                       for code, texts in languages.items()}, ensure_ascii=False)


def main() -> None:
    output = Path(sys.argv[1])
    files = sorted(Path(__file__).parent.glob("creel_*.ts"))
    languages = {file.stem.removeprefix("creel_").lower(): texts_in(file) for file in files}
    output.write_text((as_cpp if output.suffix == ".cpp" else as_json)(languages), encoding="utf-8")


if __name__ == "__main__":
    main()
