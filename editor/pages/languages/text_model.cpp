#include "editor/pages/languages/text_model.h"

#include "content/model/kinds/locale.h"
#include "content/model/kinds/project.h"
#include "editor/document/field_text.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/theme.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <algorithm>

namespace creel {

TextModel::TextModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(document) {}

bool TextModel::has_other_texts(const Snapshot& content) const {
    return !content_ || std::ranges::any_of(all_kinds(), [&](const Kind* kind) {
        return !kind->translates && content.records(*kind).data() != content_->records(*kind).data();
    });
}

void TextModel::show(const RecordPtr& locale, const Filter& filter) {
    const auto& content = document_.content();
    const bool gathers = has_other_texts(content);
    sources_ = locale ? std::optional(TranslationSources(*locale)) : std::nullopt;
    if (!gathers && filter == filter_ && locale && locale_ && locale->id() == locale_->id()) {
        locale_ = locale;
        Q_EMIT dataChanged(index(0, translation), index(rowCount() - 1, translation));
        Q_EMIT headerDataChanged(Qt::Horizontal, translation, translation);
        return;
    }
    beginResetModel();
    content_ = content;
    locale_ = locale;
    filter_ = filter;
    if (gathers) {
        texts_.clear();
        for (const auto& record : content.all_records()) {
            for (auto& text : texts_of(*record)) {
                texts_.push_back({record, std::move(text)});
            }
        }
    }
    rows_.clear();
    for (std::size_t position = 0; locale && position < texts_.size(); ++position) {
        const auto& text = texts_[position];
        if ((!filter.only_missing || translation_of(text).empty() || is_outdated(text)) &&
            (filter.query.isEmpty() ||
             matches(filter.query, to_qt(text.text.key) + ' ' + to_qt(text.text.words) + ' ' +
                                       to_qt(translation_of(text))))) {
            rows_.push_back(position);
        }
    }
    endResetModel();
}

std::size_t TextModel::missing_count() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(texts_, [this](const Text& text) { return translation_of(text).empty(); }));
}

int TextModel::row_of(const std::string& key) const {
    const auto found =
        std::ranges::find_if(rows_, [&](std::size_t position) { return texts_[position].text.key == key; });
    return found != rows_.end() ? static_cast<int>(found - rows_.begin()) : -1;
}

bool TextModel::has_text(const std::string& key) const {
    const auto parsed = TextKey::parse(key);
    const auto record = parsed ? document_.content().find(parsed->record) : nullptr;
    const auto texts = record ? texts_of(*record) : std::vector<ContentText>();
    return std::ranges::find(texts, key, &ContentText::key) != texts.end();
}

void TextModel::translate(const std::vector<std::pair<std::string, std::string>>& by_key) {
    document_.apply(translate_texts(document_.content(), locale_, by_key));
}

bool TextModel::is_outdated(const Text& text) const {
    return sources_ && sources_->is_outdated(translation_of(text), text.text.words);
}

std::size_t TextModel::outdated_count() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(texts_, [this](const Text& text) { return is_outdated(text); }));
}

std::string_view TextModel::translation_of(const Text& text) const {
    if (!locale_) {
        return {};
    }
    const auto& texts = locale_->as<Locale>().texts;
    const auto found = texts.find(text.text.key);
    return found != texts.end() ? found->second : std::string_view();
}

QString TextModel::cell_text(const Text& text, int column) const {
    if (column == place) {
        return to_qt(text.record->name()) + '\n' + path_label(text.record->table(), text.text.path);
    }
    return to_qt(column == original ? text.text.words : translation_of(text));
}

QVariant TextModel::data(const QModelIndex& cell, int role) const {
    const auto& text = text_at(cell.row());
    const bool is_missing = cell.column() == translation && translation_of(text).empty();
    if ((role == Qt::DecorationRole || role == Qt::ToolTipRole || role == Qt::BackgroundRole) &&
        cell.column() == translation && is_outdated(text)) {
        return role == Qt::DecorationRole ? QVariant(severity_icon(Severity::note))
               : role == Qt::BackgroundRole
                   ? QVariant(with_alpha(severity_colour(Severity::note), 45))
                   : tr("The original was reworded after this was translated. Translate it again, or press Ctrl+Enter to keep it.");
    }
    switch (role) {
    case Qt::DisplayRole:
        return is_missing ? tr("Missing") : cell_text(text, cell.column());
    case Qt::EditRole:
        return cell_text(text, cell.column());
    case Qt::ToolTipRole:
        return plain_tooltip(cell.column() == place ? to_qt(text.text.key) : cell_text(text, cell.column()));
    case Qt::DecorationRole:
        return cell.column() == place ? QVariant(record_icon(*text.record)) : QVariant();
    case Qt::ForegroundRole:
        return is_missing || cell.column() == place ? QVariant(muted_colour()) : QVariant();
    case Qt::BackgroundRole:
        return is_missing ? QVariant(with_alpha(severity_colour(Severity::warning), 45)) : QVariant();
    default:
        return {};
    }
}

QVariant TextModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || !locale_) {
        return {};
    }
    return section == place ? tr("Where")
           : section == original
               ? tr("Original (%1)").arg(to_qt(document_.content().project()->as<Project>().language))
               : QStringLiteral("%1 (%2)").arg(to_qt(locale_->name()), to_qt(locale_->id()));
}

Qt::ItemFlags TextModel::flags(const QModelIndex& cell) const {
    return QAbstractTableModel::flags(cell).setFlag(Qt::ItemIsEditable,
                                                    cell.column() == translation && !locale_->is_broken());
}

bool TextModel::setData(const QModelIndex& cell, const QVariant& value, int /*role*/) {
    translate({{key_at(cell.row()), value.toString().trimmed().toStdString()}});
    return true;
}

} // namespace creel
