#include "content/exchange/table/cells/record_names.h"

#include "content/model/id.h"
#include "content/model/support/sha256.h"

#include <QStringList>

#include <algorithm>

namespace creel {
namespace {

/// Of a lower-case letter; a null string where there is none.
QString latin_spelling(QChar letter) {
    static const auto spellings = [] {
        QHash<QChar, QString> all;
        for (
            const auto& pair :
            QStringLiteral(
                "ßss æae œoe øo đd ðd þth łl ıi ħh аa бb вv гg ґg дd еe єye жzh зz иi іi кk лl мm нn оo пp рr сs тt уu фf хkh цts чch шsh щshch ъ' ыy ь' эe юyu яya "
                "αa βv γg δd εe ζz ηi θth ιi κk λl μm νn ξx οo πp ρr σs ςs τt υy φf χch ψps ωo ’' ʼ'")
                .split(' ')) {
            all[pair.front()] = pair.sliced(1);
        }
        return all;
    }();
    return spellings.value(letter);
}

} // namespace

QString tidied_text(QString text) {
    const auto is_blank = [](QChar letter) {
        return letter.isSpace() || letter == QChar(0x200B) || letter == QChar(0xFEFF);
    };
    const auto first = std::find_if_not(text.cbegin(), text.cend(), is_blank) - text.cbegin();
    text.remove(0, first);
    while (!text.isEmpty() && is_blank(text.back())) {
        text.chop(1);
    }
    return text.replace("\r\n", "\n").replace('\r', '\n').normalized(QString::NormalizationForm_C);
}

QString folded_words(const QString& text) {
    return text.normalized(QString::NormalizationForm_KD).toCaseFolded().removeIf([](QChar letter) {
        return !letter.isLetterOrNumber();
    });
}

QString name_key(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).toCaseFolded().simplified().replace(u'’', '\'');
}

std::string id_for_name(const QString& name, const Kind& kind) {
    constexpr qsizetype longest_read = 500;
    QString latin;
    bool lost_letters = false;
    for (const auto letter : name.left(longest_read).normalized(QString::NormalizationForm_KD).toLower()) {
        if (const auto spelling = latin_spelling(letter); !spelling.isNull()) {
            latin += spelling;
        } else if (!letter.isMark()) {
            latin += letter;
            lost_letters = lost_letters ||
                           (letter.unicode() >= 0x80 && (letter.isLetterOrNumber() || letter.isSurrogate()));
        }
    }
    auto id = id_from_name(latin.toStdString(), "");
    if (!lost_letters && !id.empty()) {
        return id;
    }
    const auto hash = sha256(name_key(name).toStdString()).substr(0, 8);
    return (id.empty() ? id_from_name(kind.one.english, kind.key) : id.substr(0, 50)) + '_' + hash;
}

std::vector<std::string> RecordNames::named(const Kind& kind, const QString& name) {
    std::vector<std::string> alike;
    std::vector<std::string> exact;
    const auto& index = index_of(kind);
    if (const auto found = index.constFind(name_key(name)); found != index.cend()) {
        for (const auto& [spelling, id] : *found) {
            (spelling == name ? exact : alike).push_back(id);
        }
    }
    return exact.empty() ? alike : exact;
}

std::optional<std::string> RecordNames::successor(const Kind& kind, const std::string& id) {
    if (id_fault(id)) {
        return std::nullopt;
    }
    const auto current = (former_ids_ ? *former_ids_ : former_ids_.emplace(content_)).current(kind, id);
    return current != id ? std::optional(current) : std::nullopt;
}

void RecordNames::add(const Kind& kind, const QString& name, const std::string& id) {
    // A few are enough to tell that a name is shared.
    constexpr std::size_t most_kept = 6;
    auto& entries = index_of(kind)[name_key(name)];
    if (entries.size() < most_kept &&
        std::ranges::count(entries, id, &std::pair<QString, std::string>::second) == 0) {
        entries.emplace_back(name, id);
    }
}

RecordNames::Index& RecordNames::index_of(const Kind& kind) {
    const auto [entry, is_new] = indexes_.try_emplace(&kind);
    for (const auto& record : is_new ? content_.records(kind) : std::span<const RecordPtr>()) {
        add(kind, from_utf8(record->name()), record->id());
    }
    return entry->second;
}

} // namespace creel
