#include "editor/window/help/manual.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

#include <algorithm>
#include <map>

namespace creel {
namespace {

QString anchor_for(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

} // namespace

Topic Topic::follow(const QString& link) const {
    const auto file = link.section('#', 0, 0);
    return {file.isEmpty() ? page : file, link.section('#', 1)};
}

ManualPage::ManualPage(const QString& file) : document_(std::make_shared<QTextDocument>()) {
    document_->setUndoRedoEnabled(false);
    if (QFile source(file); source.open(QIODevice::ReadOnly)) {
        document_->setMarkdown(QString::fromUtf8(source.readAll()),
                               {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    }
    std::map<QString, int> uses;
    for (auto block = document_->begin(); block.isValid(); block = block.next()) {
        if (const auto level = block.blockFormat().headingLevel(); level > 0 && !block.text().isEmpty()) {
            const auto anchor = anchor_for(block.text());
            const auto earlier = uses[anchor]++;
            headings_.push_back(
                {block, level, earlier == 0 ? anchor : anchor + '-' + QString::number(earlier)});
        }
        if (!headings_.empty()) {
            headings_.back().text += block.text() + '\n';
        }
    }
}

QStringList ManualPage::links() const {
    QStringList targets;
    for (auto block = document_->begin(); block.isValid(); block = block.next()) {
        for (const auto& span : block.textFormats()) {
            targets << span.format.anchorHref() << span.format.toImageFormat().name();
        }
    }
    targets.removeAll(QString());
    targets.removeDuplicates();
    return targets;
}

QTextBlock ManualPage::find(const Topic& topic) const {
    const auto heading = topic.anchor.isEmpty()
                             ? headings_.begin()
                             : std::ranges::find(headings_, topic.anchor, &Heading::anchor);
    if (heading == headings_.end()) {
        return {};
    }
    if (topic.row.isEmpty()) {
        return heading->block;
    }
    const auto end = std::next(heading) == headings_.end() ? document_->end() : std::next(heading)->block;
    for (auto block = heading->block; block != end; block = block.next()) {
        if (const auto* table = block.text() == topic.row ? QTextCursor(block).currentTable() : nullptr;
            table != nullptr && table->cellAt(block.position()).column() == 0) {
            return block;
        }
    }
    return {};
}

QStringList manual_pages() {
    QStringList pages{manual_index};
    for (const auto& link : ManualPage(manual_folder + pages.front()).links()) {
        if (const auto page = Topic{manual_index}.follow(link).page;
            page.endsWith(".md") && QFile::exists(manual_folder + page)) {
            pages << page;
        }
    }
    pages.removeDuplicates();
    return pages;
}

} // namespace creel
