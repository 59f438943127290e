#include "editor/window/files/map_exchange.h"

#include "content/exchange/tiled/map_export.h"
#include "content/exchange/tiled/map_import.h"
#include "content/model/edit/record_edits.h"
#include "content/model/id.h"
#include "content/model/kinds/boss.h"
#include "content/model/kinds/spot.h"
#include "content/model/kinds/tile.h"
#include "content/model/kinds/tile_map.h"
#include "content/model/name_of.h"
#include "editor/pages/map/map_view.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/id_box.h"
#include "editor/widgets/overwrite.h"
#include "editor/widgets/task.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QFileDialog>
#include <QListWidget>

namespace creel {
namespace {

bool has_own_map(const RecordPtr& record) {
    return record && own_map(*record) != nullptr;
}

/// The boss that is being worked on, if it has a map of its own; otherwise the spot. It may be null.
RecordPtr current_map_owner(const Document& document) {
    return has_own_map(document.boss()) ? document.boss() : document.spot();
}

class MapImportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(MapImportDialog)

public:
    MapImportDialog(Document& document, const TiledMap& map, QWidget* parent)
        : QDialog(parent), content_(document.content()), map_(map), owner_(new QComboBox),
          new_tiles_(new QCheckBox(tr("Make &new tiles, for those that have no record here"))),
          empty_(new IdBox(tr("Empty cells"), tr("Choose a tile"))), notes_(new QListWidget) {
        setWindowTitle(tr("Import %1").arg(QFileInfo(map.file).fileName()));
        setObjectName("map_import_dialog");
        list_owners(document);
        empty_->setObjectName("empty_tile");
        empty_->show_records(content_.records(Tile::kind()));
        if (!content_.find(Tile::kind(), "open_water")) {
            empty_->addItem(tr("A new tile of open water"), "open_water");
        }
        notes_->setObjectName("notes");
        notes_->setAccessibleName(tr("What the import does"));
        notes_->setWordWrap(true);
        notes_->setIconSize({16, 16});
        new_tiles_->setChecked(true);
        notes_->setSelectionMode(QAbstractItemView::NoSelection);
        notes_->setFixedHeight(7 * fontMetrics().height());

        auto* form = new QFormLayout(this);
        form->addRow(tr("&Into"), owner_);
        if (map.empty_cells() > 0) {
            form->addRow(tr("&Empty cells"), empty_);
        } else {
            empty_->setParent(this);
            empty_->hide();
        }
        form->addRow(QString(), new_tiles_);
        form->addRow(make_pictures());
        form->addRow(notes_);
        import_ = add_dialog_buttons(*this, *form, tr("Import"));
        connect(owner_, &QComboBox::currentIndexChanged, this, &MapImportDialog::preview);
        connect(empty_, &QComboBox::currentIndexChanged, this, &MapImportDialog::preview);
        connect(new_tiles_, &QCheckBox::toggled, this, &MapImportDialog::preview);
        resize(44 * fontMetrics().height(), 34 * fontMetrics().height());
        preview();
    }

    const RecordKey& target() const { return owners_.at(static_cast<std::size_t>(owner_->currentIndex())); }
    const Edit& edit() const { return edit_; }

    static QString choose_file(QWidget* parent, const QString& folder) {
        return QFileDialog::getOpenFileName(parent, tr("Import a Tiled map"), folder,
                                            tr("Tiled maps (*.tmx *.tmj *.json *.xml);;All files (*)"));
    }

private:
    void list_owners(const Document& document) {
        owner_->setObjectName("map_owner");
        const auto id = id_from_name(QFileInfo(map_.file).baseName().toStdString(), "spot");
        owners_.push_back({&Spot::kind(), free_id(content_, Spot::kind(), id)});
        owner_->addItem(icon("plus-lg"), tr("A new spot: %1").arg(to_qt(name_from_id(owners_.front().id))));
        for (const auto* kind : {&Spot::kind(), &Boss::kind()}) {
            for (const auto& record : content_.records(*kind)) {
                owners_.push_back(record->key());
                owner_->addItem(
                    icon(kind->icon),
                    tr("%1: %2").arg(translated(kind->one), to_qt(record->name()).simplified().left(60)));
            }
        }
        // A file that was exported comes back to where it came from.
        const auto current = current_map_owner(document);
        const auto named = [&](const Kind& kind) {
            return content_.find(current_map_owner_key(content_, {&kind, id}));
        };
        for (const auto& record :
             {current && current->id() == id ? current : nullptr, named(Spot::kind()), named(Boss::kind())}) {
            if (record) {
                owner_->setCurrentIndex(
                    static_cast<int>(std::ranges::find(owners_, record->key()) - owners_.begin()));
                return;
            }
        }
    }

    QWidget* make_pictures() {
        auto* pictures = new QWidget;
        pictures->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        auto* grid = tight(new QGridLayout(pictures), 6);
        grid->addWidget(before_title_ = muted_label(), 0, 0);
        grid->addWidget(after_title_ = muted_label(), 0, 1);
        for (int column = 0; auto* view : {before_ = new MapView, after_ = new MapView}) {
            view->setFocusPolicy(Qt::NoFocus);

            grid->addWidget(view, 1, column++);
        }
        after_->setObjectName("imported_map");
        grid->setRowStretch(1, 1);
        return pictures;
    }

    static void show_map(MapView& view, const Snapshot& content, const RecordPtr& owner) {
        view.change_scene([&](MapScene& scene) {
            scene.shows_snag = false;
            scene.load(content, owner);
        });
        view.fit();
    }

    void note(const QIcon& mark, const QString& text) { new QListWidgetItem(mark, text, notes_); }
    void note(const Finding& finding) { note(severity_icon(finding.severity), translated(finding.message)); }

    void preview() {
        const auto imported = import_map(content_, target(), map_, {new_tiles_->isChecked(), empty_->id()});
        edit_ = imported ? imported->edit : Edit();
        const auto after = content_.with(edit_);
        show_map(*before_, content_, content_.find(target()));
        show_map(*after_, after, imported ? after.find(target()) : nullptr);
        const auto& old = before_->scene().grid;
        before_title_->setText(tr("Now: %1 × %2").arg(old.width()).arg(old.height()));
        before_title_->setVisible(old.width() > 0);
        before_->setVisible(old.width() > 0);
        after_title_->setText(imported ? tr("After the import: %1 × %2").arg(map_.width).arg(map_.height)
                                       : tr("After the import: see below"));
        notes_->clear();
        if (imported) {
            std::vector<Message::Argument> names;
            for (const auto& id : imported->new_tiles) {
                names.emplace_back(name_of(after, Tile::kind(), id));
            }
            note(success_icon(), edit_.empty() ? tr("It is the same map, and nothing would change.")
                                               : tr("It is imported as one step, which Undo takes back."));
            if (!names.empty()) {
                note(icon("plus-lg"),
                     tr("New tiles (%1): %2").arg(names.size()).arg(translated(listed(names))));
            }
        } else if (imported.error().findings.empty()) {
            note(Finding{.message = imported.error().message});
        }
        for (const auto& finding : imported ? imported->findings : imported.error().findings) {
            note(finding);
        }
        import_->setEnabled(!edit_.empty());
    }

    Snapshot content_;
    const TiledMap& map_;
    std::vector<RecordKey> owners_;
    Edit edit_;
    QComboBox* owner_;
    QCheckBox* new_tiles_;
    IdBox* empty_;
    QListWidget* notes_;
    QLabel* before_title_ = nullptr;
    QLabel* after_title_ = nullptr;
    MapView* before_ = nullptr;
    MapView* after_ = nullptr;
    QPushButton* import_ = nullptr;
};

struct MapExchange {
    Q_DECLARE_TR_FUNCTIONS(MapExchange)
};

} // namespace

void import_map_file(Document& document, QWidget* parent, QString path) {
    finish_typing();
    if (path.isEmpty()) {
        path = MapImportDialog::choose_file(parent, QFileInfo(document.path()).path());
    }
    if (path.isEmpty()) {
        return;
    }
    Result<TiledMap> map = cancelled();
    run_task(parent, MapExchange::tr("Reading %1…").arg(path),
             [&](const Progress&) { map = read_tiled_map(path); });
    if (!map) {
        show_failure(parent, MapExchange::tr("The map was not imported"), map.error());
    } else if (MapImportDialog dialog(document, *map, parent); dialog.exec() == QDialog::Accepted) {
        document.apply(dialog.edit());
        document.go_to(dialog.target(), {"map"});
    }
}

QString export_map_file(Document& document, QWidget* parent) {
    const auto owner = current_map_owner(document);
    const auto heading = MapExchange::tr("No map was exported");
    if (!has_own_map(owner)) {
        show_failure(parent, heading, {.message = phrase("Select a spot or a boss that has a map first.")});
        return {};
    }
    QFileDialog dialog(parent, MapExchange::tr("Export the map of %1").arg(to_qt(owner->name()).simplified()),
                       QFileInfo(document.path()).path(), MapExchange::tr("Tiled maps (*.tmx *.tmj)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setDefaultSuffix("tmx");
    dialog.selectFile(to_qt(owner->id()) + ".tmx");
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    const auto path = dialog.selectedFiles().constFirst();
    const auto written = write_or_ask(
        parent, [&](Force force) { return export_map(document.content(), owner->key(), path, force); });
    if (!written) {
        show_failure(parent, heading, written.error());
    }
    return written ? path : QString();
}

} // namespace creel
