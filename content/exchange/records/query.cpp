#include "content/exchange/records/query.h"

#include "content/model/edit/field_edits.h"
#include "content/model/edit/reference_edits.h"
#include "content/model/findings/nearest.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/fish.h"
#include "content/model/kinds/place.h"
#include "content/model/kinds/project.h"
#include "content/model/kinds/spot.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace creel {
namespace {

using ParsedTest = tl::expected<RecordTest, Message>;

bool has_words(std::string_view text, const QString& words) {
    return QString::fromUtf8(QByteArrayView(text)).contains(words, Qt::CaseInsensitive);
}

bool has_words_anywhere(const Value& value, const QString& words) {
    if (const auto* items = value.list()) {
        return std::ranges::any_of(*items,
                                   [&words](const Value& item) { return has_words_anywhere(item, words); });
    }
    if (const auto* members = value.object()) {
        return std::ranges::any_of(*members, [&words](const Value::Member& member) {
            return has_words_anywhere(member.value, words);
        });
    }
    return value.text() != nullptr && has_words(*value.text(), words);
}

bool is_written(const Value& value, std::span<const Field* const> chain) {
    if (const auto* items = chain.empty() ? nullptr : value.list()) {
        return std::ranges::any_of(*items, [chain](const Value& item) { return is_written(item, chain); });
    }
    const auto* part = chain.empty() ? nullptr : value.find(chain.front()->key);
    return chain.empty() || (part != nullptr && is_written(*part, chain.subspan(1)));
}

/// Splits at each `separator` outside quotes.
QStringList split_outside_quotes(const QString& text, QChar separator) {
    QStringList parts{QString()};
    for (bool is_quoted = false; const auto letter : text) {
        is_quoted = is_quoted != (letter == '"');
        if (letter == separator && !is_quoted) {
            parts.emplace_back();
        } else {
            parts.back() += letter;
        }
    }
    parts.removeAll(QString());
    return parts;
}

QStringList terms_of(const QString& text) {
    static const QRegularExpression curly_quote("[“”„]");
    static const QRegularExpression spaced_sign(R"re(("[^"]*")|\s*(<=|>=|!=|==|[=<>~|])\s*|(:)\s+)re");
    return split_outside_quotes(
        text.simplified().replace(curly_quote, "\"").replace(spaced_sign, R"(\1\2\3)"), ' ');
}

class QueryReader {
public:
    QueryReader(const Snapshot& content, const Kind* kind)
        : content_(content),
          kinds_(kind != nullptr ? std::vector{kind} : std::vector(all_kinds().begin(), all_kinds().end())) {}

    tl::expected<std::vector<RecordTest>, Message> read(const QString& text) {
        constexpr int most_terms = 200;
        std::vector<RecordTest> tests;
        for (const auto& term : terms_of(text)) {
            if (++terms_ > most_terms) {
                return tl::unexpected(
                    Message(phrase("A query may have at most %1 terms. A saved one cannot name itself."),
                            {most_terms}));
            }
            const bool is_denied = term.size() > 1 && (term.front() == '-' || term.front() == '!');
            auto test = read_term(term.mid(is_denied ? 1 : 0));
            if (!test) {
                return tl::unexpected(std::move(test.error()));
            }
            tests.push_back(is_denied ? std::not_fn(std::move(*test)) : std::move(*test));
        }
        return tests;
    }

private:
    ParsedTest read_term(const QString& term) {
        static const QRegularExpression form(R"(^([\w.]+)(<=|>=|!=|==|[=<>~:])(.*)$)");
        if (term.startsWith('@')) {
            return saved(term.mid(1).remove('"'));
        }
        const auto match = form.match(term);
        auto values = split_outside_quotes(match.hasMatch() ? match.captured(3) : term, '|');
        values.replaceInStrings("\"", "");
        if (!match.hasMatch()) {
            return any_of(values, &QueryReader::named);
        }
        const auto name = match.captured(1).toLower();
        const auto sign = match.captured(2);
        if (values.isEmpty()) {
            return tl::unexpected(Message(phrase("%1 lacks a value."), {in_quotes(term.toStdString())}));
        }
        static const std::map<QString, Maker> keywords{{"in", &QueryReader::held_by},
                                                       {"uses", &QueryReader::using_record},
                                                       {"has", &QueryReader::having},
                                                       {"text", &QueryReader::with_text},
                                                       {"kind", &QueryReader::of_kind}};
        if (const auto keyword = keywords.find(name); sign == ":" && keyword != keywords.end()) {
            return any_of(values, keyword->second);
        }
        const bool is_equality = sign == ":" || sign == "==" || sign == "!=";
        return compared(name == "tag" ? "tags" : name, is_equality ? "=" : sign, values, sign == "!=");
    }

    using Maker = ParsedTest (QueryReader::*)(const QString&) const;

    ParsedTest any_of(const QStringList& values, Maker make) const {
        std::vector<RecordTest> tests;
        for (const auto& value : values) {
            auto test = (this->*make)(value);
            if (!test) {
                return test;
            }
            tests.push_back(std::move(*test));
        }
        return [tests](const Record& record) {
            return std::ranges::any_of(tests, [&record](const RecordTest& test) { return test(record); });
        };
    }

    ParsedTest saved(const QString& name) {
        const auto& queries = content_.project()->as<Project>().queries;
        const auto found = std::ranges::find(queries, name.toStdString(), &SavedQuery::id);
        if (found == queries.end()) {
            return tl::unexpected(
                Message(phrase("No query is saved as %1."), {in_quotes(name.toStdString())}));
        }
        return read(QString::fromStdString(found->query))
            .map([](const std::vector<RecordTest>& tests) -> RecordTest {
                return [tests](const Record& record) {
                    return std::ranges::all_of(tests,
                                               [&record](const RecordTest& test) { return test(record); });
                };
            });
    }

    ParsedTest named(const QString& words) const {
        // Across kinds, `fish/pi` finds the pike.
        return [words, by_key = kinds_.size() > 1](const Record& record) {
            return has_words(record.name(), words) ||
                   has_words(by_key ? record.key().text() : record.id(), words);
        };
    }

    ParsedTest with_text(const QString& words) const {
        return named(words).map([&words](const RecordTest& is_named) -> RecordTest {
            return [words, is_named](const Record& record) {
                return is_named(record) || has_words_anywhere(record.written(), words);
            };
        });
    }

    // NOLINTNEXTLINE(readability-convert-member-functions-to-static): it is a `Maker`.
    ParsedTest of_kind(const QString& name) const {
        const auto key = name.toLower().toStdString();
        for (const auto* kind : all_kinds()) {
            if (kind->key == key || kind->key == key + "s" || kind->key == key + "es") {
                return [kind](const Record& record) { return &record.kind() == kind; };
            }
        }
        return tl::unexpected(
            Message(phrase("There is no kind %1. Name a record's folder, such as fish."), {in_quotes(key)}));
    }

    /// By an id, by `spots/ID`, or else by a name.
    tl::expected<std::vector<RecordPtr>, Message> records_called(const QString& text) const {
        const auto id = text.toStdString();
        std::vector<RecordPtr> found{content_.find(key_for_file(id + ".json").value_or(RecordKey()))};
        std::ranges::transform(all_kinds(), std::back_inserter(found),
                               [&](const Kind* kind) { return content_.find(*kind, id); });
        std::erase(found, nullptr);
        if (found.empty()) {
            std::ranges::copy_if(
                content_.all_records(), std::back_inserter(found), [&text](const RecordPtr& record) {
                    return text.compare(QString::fromStdString(record->name()), Qt::CaseInsensitive) == 0;
                });
        }
        if (found.empty()) {
            return tl::unexpected(Message(phrase("There is no record %1."), {in_quotes(id)}));
        }
        return found;
    }

    void add_held(const Record& holder, std::set<RecordKey>& held) const {
        for (const auto& reference : holder.references()) {
            const auto& path = reference.path;
            if (path.starts_with({"targets"}) || path.starts_with({"requires"}) || Place::is_road(path)) {
                continue;
            }
            const auto record = content_.find(*reference.kind, reference.id);
            if (record && held.insert(record->key()).second && &holder.kind() == &Place::kind() &&
                reference.kind == &Spot::kind()) {
                add_held(*record, held);
            }
        }
        for (const auto& boss :
             &holder.kind() == &Spot::kind() ? bosses_at(content_, holder.id()) : std::vector<RecordPtr>()) {
            held.insert(boss->key());
        }
    }

    ParsedTest held_by(const QString& text) const {
        return records_called(text).map([this](const std::vector<RecordPtr>& holders) -> RecordTest {
            // A place often has the id of its first spot, and then the spot is meant.
            const auto spot = std::ranges::find(holders, &Spot::kind(),
                                                [](const RecordPtr& record) { return &record->kind(); });
            std::set<RecordKey> held;
            for (const auto& holder : holders) {
                std::set<RecordKey> own;
                add_held(*holder, own);
                std::ranges::copy_if(own, std::inserter(held, held.end()), [&](const RecordKey& key) {
                    return spot == holders.end() || holder == *spot ||
                           (key.kind != &Fish::kind() && key.kind != &Boss::kind());
                });
            }
            return [held](const Record& record) { return held.contains(record.key()); };
        });
    }

    ParsedTest using_record(const QString& text) const {
        return records_called(text).map([](const std::vector<RecordPtr>& used) -> RecordTest {
            return [used](const Record& record) {
                return std::ranges::any_of(record.references(), [&used](const Reference& reference) {
                    return std::ranges::any_of(used, [&reference](const RecordPtr& one) {
                        return &one->kind() == reference.kind && one->id() == reference.id;
                    });
                });
            };
        });
    }

    ParsedTest having(const QString& name) const {
        return for_each_kind(name, [](const FieldChain& chain) -> ParsedTest {
            return [chain](const Record& record) { return is_written(record.written(), chain); };
        });
    }

    ParsedTest compared(const QString& name, const QString& sign, const QStringList& values,
                        bool is_denied) const {
        if (name == "id") {
            return [values, sign, is_denied](const Record& record) {
                return is_denied != std::ranges::any_of(values, [&](const QString& id) {
                           return sign == "~" ? has_words(record.id(), id) : id.toStdString() == record.id();
                       });
            };
        }
        return for_each_kind(name, [&](const FieldChain& chain) {
            return field_test(content_, chain, sign, values)
                .map([is_denied](const RecordTest& test) -> RecordTest {
                    return is_denied ? std::not_fn(test) : test;
                });
        });
    }

    /// It fails only if no kind has such a field that the test suits.
    ParsedTest for_each_kind(const QString& name,
                             const std::function<ParsedTest(const FieldChain&)>& make) const {
        std::map<const Kind*, RecordTest> tests;
        std::optional<Message> fault;
        for (const auto* kind : kinds_) {
            const auto chains = fields_named(content_.table(*kind), name);
            if (chains.size() > 1) {
                fault = {phrase("%1 could be %2 or %3. Write the whole path."),
                         {in_quotes(name.toStdString()), path_text(chains[0]), path_text(chains[1])}};
            } else if (auto test = chains.empty() ? tl::unexpected(Message()) : make(chains.front())) {
                tests[kind] = std::move(*test);
            } else if (!chains.empty()) {
                fault = test.error();
            }
        }
        if (tests.empty()) {
            return tl::unexpected(fault ? *fault : unknown_field(name.toStdString()));
        }
        return [tests](const Record& record) {
            const auto own = tests.find(&record.kind());
            return own != tests.end() && own->second(record);
        };
    }

    Message unknown_field(const std::string& name) const {
        std::vector<std::string> names;
        for (const auto* kind : kinds_) {
            std::ranges::move(field_names(content_.table(*kind)), std::back_inserter(names));
        }
        Nearest nearest(name);
        for (const auto& known : names) {
            nearest.consider(known);
            nearest.consider(std::string_view(known).substr(known.rfind('.') + 1));
        }
        return {phrase("There is no field %1. The nearest is %2."),
                {in_quotes(name), in_quotes(nearest.word())}};
    }

    const Snapshot& content_;
    std::vector<const Kind*> kinds_;
    int terms_ = 0;
};

} // namespace

tl::expected<Query, Message> Query::parse(const Snapshot& content, const QString& text, const Kind* kind) {
    return QueryReader(content, kind).read(text).map([](std::vector<RecordTest> tests) {
        Query query;
        query.tests_ = std::move(tests);
        return query;
    });
}

bool Query::matches(const Record& record) const {
    return std::ranges::all_of(tests_, [&record](const RecordTest& test) { return test(record); });
}

std::vector<RecordPtr> Query::matches_among(std::span<const RecordPtr> records) const {
    std::vector<RecordPtr> found;
    std::ranges::copy_if(records, std::back_inserter(found),
                         [this](const RecordPtr& record) { return matches(*record); });
    return found;
}

Edit save_query(const Snapshot& content, const std::string& name, const std::string& query) {
    const auto written = content.project()->written().items_at("queries");
    Value::List queries(written.begin(), written.end());
    std::erase_if(queries, [&name](const Value& saved) {
        return saved.find("id") != nullptr && *saved.find("id") == Value(name);
    });
    if (!query.empty()) {
        queries.emplace_back(Value::Object{{"id", name}, {"query", query}});
    }
    return assign(content, {Project::key(), {"queries"}, std::move(queries)});
}

} // namespace creel
