#include "editor/pages/table/table_files.h"

#include "content/exchange/table/formats/table_reader.h"
#include "content/exchange/table/table_export.h"
#include "content/model/findings/finding_codes.h"
#include "content/model/kinds/fish.h"
#include "content/store/imported_file.h"
#include "editor/pages/table/import_dialog.h"
#include "editor/widgets/overwrite.h"
#include "editor/widgets/task.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QFileDialog>
#include <QSettings>

#include <algorithm>

namespace creel {
namespace {

constexpr auto table_folder_setting = "tables/folder";

const Kind& selected_kind(const Document& document) {
    const auto* kind = document.selection().record.kind;
    return kind != nullptr ? *kind : Fish::kind();
}

QString table_folder(const Document& document) {
    return QSettings().value(table_folder_setting, QFileInfo(document.path()).path()).toString();
}

Result<Workbook> read_in_background(QWidget* parent, const std::function<Result<Workbook>()>& read) {
    Result<Workbook> book;
    run_task(parent, ImportDialog::tr("Reading the table…"), [&](const Progress& progress) {
        book = read();
        if (!proceed(progress, 1, 1)) {
            book = cancelled();
        }
    });
    return book;
}

/// The kind that has the most of the table's headings. A tie goes to the one that the file is named after, or
/// else to the selected one.
const Kind& likeliest_kind(const Workbook& book, const QString& file, const Document& document) {
    static constexpr std::size_t top_rows = 20;
    const auto fit = [&](const Kind* kind) {
        std::size_t most = 0;
        for (const auto& sheet : book.sheets) {
            for (std::size_t row = 0; row < std::min(top_rows, sheet.row_count()); ++row) {
                most = std::max(most, headings_in(sheet.row(row), {document.content(), *kind}));
            }
        }
        return most;
    };
    const auto* best = std::ranges::max(all_kinds(), {}, fit);
    const auto* named = find_kind(QFileInfo(file).baseName().toLower().toStdString());
    const auto& favoured = named != nullptr ? *named : selected_kind(document);
    return fit(best) > fit(&favoured) ? *best : favoured;
}

/// A table as it was first read. The workbook is null if the encoding has yet to be chosen.
struct OpenedTable {
    TableSource source;
    std::shared_ptr<const Workbook> book;
};

void preview_and_import(Document& document, QWidget* parent, const Kind& kind, OpenedTable table) {
    ImportDialog dialog(document, kind, std::move(table.source), std::move(table.book), parent);
    if (dialog.exec() == QDialog::Accepted) {
        const auto& edit = dialog.edit();
        document.apply(edit);
        document.select({.record = edit.changes.front().after->key()});
    }
}

/// A lone `Fish` or `Rank` above other cells is more likely a value than a heading.
bool has_header(const Workbook& book, const ProjectKind& kind) {
    const auto layout = lay_out_table(book, kind, {});
    const auto mapped = std::ranges::count_if(
        layout.columns, [](const SheetColumn& column) { return column.target != nullptr; });
    const bool names_rows = std::ranges::any_of(layout.columns, [](const SheetColumn& column) {
        return column.target != nullptr && column.target->names_rows();
    });
    return layout.first_row < book.sheets[layout.sheet].row_count() &&
           (mapped > 1 || (names_rows && layout.header_row == 0));
}

/// None if it was cancelled, or has said why it failed.
std::optional<OpenedTable> choose_and_read(const Document& document, QWidget* parent, QString path) {
    finish_typing();
    if (path.isEmpty()) {
        path = QFileDialog::getOpenFileName(
            parent, ImportDialog::tr("Import a spreadsheet"), table_folder(document),
            ImportDialog::tr("Tables (*.csv *.tsv *.tab *.txt *.xlsx *.xlsm *.md);;All files (*)"));
    }
    if (path.isEmpty()) {
        return std::nullopt;
    }
    QSettings().setValue(table_folder_setting, QFileInfo(path).absolutePath());
    TableSource source{.file = path};
    auto book = read_in_background(parent, [&source] {
        return read_imported_file(source.file).and_then([&source](std::string bytes) {
            source.is_text_file = !is_workbook(bytes);
            source.bytes = std::make_shared<std::string>(std::move(bytes));
            return source.read();
        });
    });
    if (book) {
        return OpenedTable{std::move(source), std::make_shared<Workbook>(std::move(*book))};
    }
    if (std::ranges::count(book.error().findings, codes::table_guess, &Finding::code) > 0) {
        return OpenedTable{std::move(source)};
    }
    show_failure(parent, ImportDialog::tr("Nothing was imported."), book.error());
    return std::nullopt;
}

} // namespace

void import_table_file(Document& document, QWidget* parent, const QString& path) {
    if (auto table = choose_and_read(document, parent, path)) {
        // The kind goes by English headings, which Latin-1 reads whatever the other letters are.
        const auto rough = table->book
                               ? Workbook()
                               : read_table(*table->source.bytes, {}, "ISO-8859-1").value_or(Workbook());
        const auto& kind = likeliest_kind(table->book ? *table->book : rough, table->source.file, document);
        preview_and_import(document, parent, kind, std::move(*table));
    }
}

void import_table_file(Document& document, QWidget* parent, const Kind& kind, QString path) {
    if (auto table = choose_and_read(document, parent, std::move(path))) {
        preview_and_import(document, parent, kind, std::move(*table));
    }
}

void export_table_file(Document& document, QWidget* parent) {
    export_table_file(document, parent, selected_kind(document));
}

void export_table_file(Document& document, QWidget* parent, const Kind& kind) {
    finish_typing();
    const QStringList filters{ImportDialog::tr("Excel workbook (*.xlsx)"),
                              ImportDialog::tr("Comma-separated text (*.csv)"),
                              ImportDialog::tr("Tab-separated text (*.tsv)")};
    QFileDialog dialog(parent, ImportDialog::tr("Export %1").arg(translated(kind.many)),
                       table_folder(document));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // `write_or_ask` asks, and only when something would be lost.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix("xlsx");
    dialog.selectFile(to_qt(kind.key) + ".xlsx");
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section('.', -1).chopped(1));
    });
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const auto path = dialog.selectedFiles().constFirst();
    QSettings().setValue(table_folder_setting, QFileInfo(path).absolutePath());
    const auto written = write_or_ask(parent, [&](Force force) {
        Result<> done;
        run_task(parent, ImportDialog::tr("Writing the table…"),
                 [&, content = document.content()](const Progress& progress) {
                     done = export_table(content, kind, path, force, progress);
                 });
        return done;
    });
    if (!written) {
        show_failure(parent, ImportDialog::tr("The table was not exported."), written.error());
    }
}

bool import_pasted_rows(Document& document, QWidget* parent, const Kind& kind, const QString& text) {
    if (!text.trimmed().contains('\n') && !text.trimmed().contains('\r')) {
        return false;
    }
    const TableSource source{ImportDialog::tr("the clipboard"),
                             std::make_shared<std::string>(text.toStdString())};
    auto book = read_in_background(parent, [&source] { return source.read(); });
    if (!book || !has_header(*book, {document.content(), kind})) {
        return !book && book.error().cause == Failure::Cause::cancelled;
    }
    preview_and_import(document, parent, kind, {source, std::make_shared<Workbook>(std::move(*book))});
    return true;
}

} // namespace creel
