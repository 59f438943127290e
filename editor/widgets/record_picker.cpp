#include "editor/widgets/record_picker.h"

#include "content/exchange/records/query.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/record_actions.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QRegularExpression>

#include <set>

namespace creel {
namespace {

constexpr QSize record_picker_size(340, 320);

/// The entries of one picker, for as long as it is open.
class RecordPicker {
    Q_DECLARE_TR_FUNCTIONS(RecordPicker)

public:
    RecordPicker(Document& document, const Kind& kind, std::span<const std::string> left_out,
                 RecordsChoice choose)
        : document_(document), kind_(kind), left_out_(left_out.begin(), left_out.end()),
          choose_(std::move(choose)) {}

    static std::vector<SearchList::Entry> entries(const std::shared_ptr<RecordPicker>& picker,
                                                  const QString& typed, bool takes_several) {
        static const QRegularExpression query_sign("[=<>:~@|]");
        const auto query = Query::parse(picker->document_.content(), typed, &picker->kind_);
        auto found = query ? query->matches_among(picker->document_.content().records(picker->kind_))
                           : std::vector<RecordPtr>();
        std::erase_if(
            found, [&picker](const RecordPtr& record) { return picker->left_out_.contains(record->id()); });
        auto entries = record_entries(found, typed, [picker](const RecordKey& key) { picker->take({key}); });
        if (takes_several && found.size() > 1 && !typed.trimmed().isEmpty()) {
            std::vector<RecordKey> keys;
            std::ranges::transform(found, std::back_inserter(keys), &Record::key);
            entries.insert(typed.contains(query_sign) ? entries.begin() : entries.end(),
                           {icon("plus-lg"),
                            translated(phrase("Add the %1 (record|records) found"), keys.size()),
                            {},
                            [picker, keys] { picker->take(keys); }});
        }
        if (const auto names = names_in(typed, takes_several ? (typed.contains(';') ? ';' : ',') : '\n');
            !typed.contains(query_sign) &&
            (names.size() > 1 || (names.size() == 1 && !picker->called(names.front())))) {
            entries.push_back({icon("plus-lg"), picker->words_for(names), {}, [picker, names] {
                                   picker->take_named(names);
                               }});
        }
        if (!query && entries.empty()) {
            entries.push_back({severity_icon(Severity::warning), translated(query.error())});
        }
        return entries;
    }

private:
    RecordPtr called(const QString& name) const {
        const auto records = document_.content().records(kind_);
        const auto found = std::ranges::find_if(records, [&name](const RecordPtr& record) {
            return name.compare(to_qt(record->name()), Qt::CaseInsensitive) == 0 ||
                   name == to_qt(record->id());
        });
        return found != records.end() ? *found : nullptr;
    }

    QString words_for(const QStringList& names) const {
        const auto fresh =
            std::ranges::count_if(names, [this](const QString& name) { return !called(name); });
        return names.size() == 1 ? tr("Create “%1”").arg(names.front())
                                 : tr("Add these %1, and create %2 of them").arg(names.size()).arg(fresh);
    }

    void take(const std::vector<RecordKey>& keys) {
        std::ranges::transform(keys, std::inserter(left_out_, left_out_.end()), &RecordKey::id);
        choose_(keys);
    }

    void take_named(const QStringList& names) {
        QStringList fresh;
        std::ranges::copy_if(names, std::back_inserter(fresh),
                             [this](const QString& name) { return !called(name); });
        const auto adding = add_by_names(document_.content(), kind_, fresh, usual_recipe(document_));
        if (!adding) {
            show_failure(QApplication::activeWindow(), tr("Nothing was added."), {.message = adding.error()});
            return;
        }
        document_.history().beginMacro(tr("Add %1").arg(names.join(", ")));
        document_.apply(adding->edit);
        std::vector<RecordKey> keys;
        for (const auto& name : names) {
            if (const auto record = called(name); record && left_out_.insert(record->id()).second) {
                keys.push_back(record->key());
            }
        }
        if (!keys.empty()) {
            choose_(keys);
        }
        document_.history().endMacro();
    }

    Document& document_;
    const Kind& kind_;
    std::set<std::string> left_out_;
    RecordsChoice choose_;
};

} // namespace

std::vector<SearchList::Entry> record_entries(std::span<const RecordPtr> records, const QString& typed,
                                              const RecordChoice& choose) {
    std::vector<SearchList::Entry> entries;
    for (const bool leading : {true, false}) {
        for (const auto& record : records) {
            if (entries.size() == SearchList::most_entries) {
                break;
            }
            if (const auto name = to_qt(record->name());
                name.startsWith(typed, Qt::CaseInsensitive) == leading) {
                entries.push_back({record_icon(*record), name, to_qt(record->key().text()),
                                   [choose, key = record->key()] { choose(key); }});
            }
        }
    }
    return entries;
}

void pick_record(QWidget* anchor, Document& document, const Kind& kind, std::span<const std::string> left_out,
                 const RecordChoice& choose, Offer offer) {
    const auto picker = std::make_shared<RecordPicker>(
        document, kind, left_out, [choose](std::span<const RecordKey> keys) { choose(keys.front()); });
    const auto search = [picker, choose, offer, &kind](const QString& typed) {
        auto entries = RecordPicker::entries(picker, typed, false);
        if (const auto none = RecordPicker::tr("None");
            offer == Offer::records_or_none && matches(typed, none)) {
            entries.insert(entries.end() - (!entries.empty() && entries.back().detail.isEmpty() ? 1 : 0),
                           {icon("x-lg"), none, {}, [choose, &kind] { choose({&kind, {}}); }});
        }
        return entries;
    };
    (new SearchList(RecordPicker::tr("Search, or type a new name"), search, anchor))
        ->drop_down(record_picker_size);
}

void pick_records(QWidget* anchor, Document& document, const Kind& kind,
                  std::span<const std::string> left_out, const RecordsChoice& choose) {
    const auto picker = std::make_shared<RecordPicker>(document, kind, left_out, choose);
    auto* list = new SearchList(
        RecordPicker::tr("Search, or type names with commas"),
        [picker](const QString& typed) { return RecordPicker::entries(picker, typed, true); }, anchor);
    list->take_several();
    list->drop_down(record_picker_size);
}

} // namespace creel
