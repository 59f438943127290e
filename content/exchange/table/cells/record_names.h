#pragma once

#include "content/model/former_ids.h"

#include <QHash>
#include <QString>

#include <map>
#include <set>

namespace creel {

inline QString from_utf8(std::string_view text) {
    return QString::fromUtf8(QByteArrayView(text));
}

/// Without the spaces and the invisible marks around it, composed, and with LF for each line end.
QString tidied_text(QString text);

/// Its letters and digits alone, in lower case and without accents.
QString folded_words(const QString& text);

/// Equal for names that differ only in case, spacing or Unicode form.
QString name_key(const QString& name);

/// `Crème Perch` is `creme_perch`, and `Щука` is `shchuka`. Letters with no Latin spelling add a hash of the
/// name.
std::string id_for_name(const QString& name, const Kind& kind);

/// Finds records by their names. It indexes a kind when it is first asked about it.
class RecordNames {
public:
    explicit RecordNames(Snapshot content) : content_(std::move(content)) {}

    const Snapshot& content() const { return content_; }
    bool has(const Kind& kind, const std::string& id) const {
        return content_.find(kind, id) || promised_.contains({&kind, id});
    }
    /// The record that was renamed from this id, if no record has the id now.
    std::optional<std::string> successor(const Kind& kind, const std::string& id);
    /// For a record that an import is about to make.
    void promise(const Kind& kind, const std::string& id) { promised_.emplace(&kind, id); }
    /// The ids of those with that name. A name spelled exactly so hides those that differ in case.
    std::vector<std::string> named(const Kind& kind, const QString& name);
    /// For a record that an import is about to make or rename.
    void add(const Kind& kind, const QString& name, const std::string& id);

private:
    using Index = QHash<QString, std::vector<std::pair<QString, std::string>>>;
    Index& index_of(const Kind& kind);

    Snapshot content_;
    std::map<const Kind*, Index> indexes_;
    std::optional<FormerIds> former_ids_;
    std::set<std::pair<const Kind*, std::string>> promised_;
};

} // namespace creel
