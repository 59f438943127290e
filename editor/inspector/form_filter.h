#pragma once

#include "content/model/snapshot.h"

#include <QString>

#include <set>

class QWidget;

namespace creel {

/// Decides which rows and sections of a form are on show.
class FormFilter {
public:
    static constexpr auto top = Path::past_the_end;

    struct Part {
        QWidget* widget = nullptr;
        /// The position of the section that it stands in.
        std::size_t parent = top;
        /// Null for a heading, which is there only for its rows.
        const Field* field = nullptr;
        Path path;
        /// What a search looks in. Those of its sections count too.
        QString words;
    };

    /// What the form is showing.
    struct View {
        const Record& record;
        Ways ways = way::any;
        /// Whether it edits several records at once.
        bool is_shared = false;
        /// The places that have findings.
        std::vector<Path> flagged;
    };

    /// A section comes before its parts. Gives the position.
    std::size_t add(Part part);
    void clear() { parts_.clear(); }

    void search(const QString& words) { search_ = words.trimmed(); }
    bool is_searching() const { return !search_.isEmpty(); }
    void show_unused(bool shown) { shows_unused_ = shown; }
    bool shows_unused() const { return shows_unused_; }
    /// A field stays on show, whatever it holds, until the form turns to another record.
    void keep(const Path& field) { kept_.insert(field.text()); }
    void forget_kept() { kept_.clear(); }

    /// Shows and hides the widgets. Gives how many fields and groups none of the record's spots use.
    int apply(const View& view);

private:
    bool is_wanted(const Part& part, const View& view);
    void show_parts(std::vector<bool> shown) const;

    std::vector<Part> parts_;
    QString search_;
    bool shows_unused_ = false;
    std::set<std::string> kept_;
};

} // namespace creel
