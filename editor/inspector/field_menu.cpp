#include "editor/inspector/field_menu.h"

#include "editor/widgets/search_list.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QCoreApplication>

namespace creel {
namespace {

QString ways_words(Ways ways) {
    QStringList words;
    for (const auto& [own, label] : {std::pair{way::dive, phrase("Dive")},
                                     {way::bait, phrase("Bait")},
                                     {way::dice, phrase("Dice cast")},
                                     {way::tile, phrase("Tile fight")},
                                     {way::duel, phrase("Duel")}}) {
        if (ways != way::any && (ways & own) != 0) {
            words << translated(label);
        }
    }
    return words.join(", ");
}

} // namespace

void pick_field(QWidget* anchor, std::vector<const Field*> fields, Ways ways,
                const std::function<void(const Field&)>& choose) {
    std::ranges::stable_sort(fields, {}, [ways](const Field* field) {
        return std::pair((field->ways & ways) == 0, field->ways == way::any);
    });
    const auto search = [fields, choose](const QString& typed) {
        std::vector<SearchList::Entry> entries;
        for (const bool leading : {true, false}) {
            for (const auto* field : fields) {
                const auto label = translated(field->label);
                const auto used_in = ways_words(field->ways);
                if (label.startsWith(typed, Qt::CaseInsensitive) == leading &&
                    matches(typed, QStringList{label, to_qt(field->key), used_in}.join(' '))) {
                    entries.push_back(
                        {{}, label, used_in, [choose, field] { choose(*field); }, translated(field->help)});
                }
            }
        }
        return entries;
    };
    (new SearchList(QCoreApplication::translate("FieldMenu", "Search the effects"), search, anchor))
        ->drop_down({320, 340});
}

} // namespace creel
