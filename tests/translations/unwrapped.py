"""Finds text for people that no translation can reach, in C++ and QML."""

import re

TOKEN = re.compile(r"""
    (?P<skipped> //[^\n]* | /\*.*?\*/ | ^[ ]*\#[^\n]* | (?<!\w)'(?:\\.[^']*|[^'\\\n])' | \s )
  | (?P<raw> R"(?P<fence>\w*)\(.*?\)(?P=fence)" )
  | (?P<text> (?:u8?)?"(?:\\.|[^"\\\n])*" | `[^`]*` )
  | (?P<other> \w+ | . )""", re.VERBOSE | re.DOTALL | re.MULTILINE)

WRAPPERS = {"tr", "tr_",  "translate", "phrase", "qsTr", "QT_TR_NOOP", "QT_TRANSLATE_NOOP", "QT_TRANSLATE_NOOP3"}

# Calls whose words are for a program, or for whoever debugs one.
NOT_FOR_PEOPLE = {"QKeySequence", "QRegularExpression", "QML_UNCREATABLE", "contains", "starts_with", "startsWith", "endsWith",
                  "setStyleSheet", "setRawHeader", "rawHeader", "static_assert", "logic_error", "qFatal", "qWarning", "inherits",
                  "bind", "key"}

# Whatever these are given is shown, even one word in lower case.
SHOWING = {"QLabel", "QPushButton", "QCheckBox", "QRadioButton", "QGroupBox", "muted_label", "setText", "setToolTip", "setTitle",
           "setWindowTitle", "setPlaceholderText", "setAccessibleName", "setSuffix", "setPrefix", "drawText", "showMessage", "addMenu"}
SHOWING_PROPERTIES = {"text", "title", "label", "hint"}
CONVERSIONS = {"QString", "QStringLiteral", "to_qt"}

# Names that are the same in every language, and the names of keys.
NAMES = re.compile(r"\b(?:Creel|Tiled|Qt\w*|(?:Ctrl|Alt|Shift)\+[\w+%]*|Fusion|creel-\w+|https?)\b")
MARKUP = re.compile(r"<[^<>]*>|&\w+;|\\\w|\$\{[^}]*\}")
PROSE = re.compile(r"(?<![\w/.-])&?[A-Z]&?[a-z]+(?![\w/-]|\.\w)|(?<![\w/.-])[a-z]{2,} [a-z]{2,}(?![\w/-])")
EXCUSE = "// Not translated:"


def unwrapped_texts(source):
    """Each as (line, text). A comment that starts with EXCUSE covers the lines from it to the next blank one."""
    found, calls, before = [], [], ["", ""]
    for token in TOKEN.finditer(source):
        word = token.group()
        if token["skipped"]:
            continue
        if word == "(":
            calls.append(before[-1])
        elif word == ")" and calls:
            calls.pop()
        elif token["text"] and is_for_people(word, calls, before) and not is_excused(source, token.start()):
            found.append((source.count("\n", 0, token.start()) + 1, word))
        before = [before[-1], word]
    return found


def is_for_people(literal, calls, before):
    call = next((name for name in reversed(calls) if name not in CONVERSIONS), "")
    if call in WRAPPERS | NOT_FOR_PEOPLE:
        return False
    words = NAMES.sub("", MARKUP.sub(" ", literal[literal.index(literal[-1]) + 1:-1]))
    is_shown = call in SHOWING or (before[0] in SHOWING_PROPERTIES and before[1] == ":")
    return bool(re.search("[a-z]{2}", words) if is_shown else PROSE.search(words))


def is_excused(source, position):
    return EXCUSE in source[source.rfind("\n\n", 0, position) + 1:position]
