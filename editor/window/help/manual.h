#pragma once

#include <QStringList>
#include <QTextBlock>

#include <memory>
#include <vector>

class QTextDocument;

namespace creel {

/// The folder of the resources that `docs/` is built into.
inline constexpr auto manual_folder = ":/docs/";
inline constexpr auto manual_index = "index.md";

/// A place in the manual.
struct Topic {
    /// Such as `format.md`.
    QString page;
    /// A heading's, or none for the top.
    QString anchor;
    /// The first cell of a row in the table under that heading, if one is meant.
    QString row;

    /// Where a link on this page leads.
    Topic follow(const QString& link) const;
    bool operator==(const Topic&) const = default;
};

/// A Markdown file, parsed.
class ManualPage {
public:
    struct Heading {
        QTextBlock block;
        int level = 0;
        /// As GitHub makes it, so that the same links work there.
        QString anchor;
        /// All up to the next heading.
        QString text;
    };

    /// A file that cannot be read gives a page without headings.
    explicit ManualPage(const QString& file);

    QTextDocument& document() const { return *document_; }
    const std::vector<Heading>& headings() const { return headings_; }
    /// The targets of its links and pictures, in order.
    QStringList links() const;
    /// The topic's heading or row. It is invalid if there is none.
    QTextBlock find(const Topic& topic) const;

private:
    std::shared_ptr<QTextDocument> document_;
    std::vector<Heading> headings_;
};

/// The index, and then the pages that it lists.
QStringList manual_pages();

} // namespace creel
