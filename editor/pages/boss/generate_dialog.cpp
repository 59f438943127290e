#include "editor/pages/boss/generate_dialog.h"

#include "content/model/kinds/tile.h"
#include "editor/pages/boss/map_gallery.h"
#include "editor/pages/boss/search_dialog.h"
#include "editor/pages/boss/verdict_words.h"
#include "editor/pages/map/map_view.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "runtime/analysis/design/generate.h"
#include "runtime/language/text.h"

#include <QMouseEvent>

#include <set>

namespace creel {
namespace {

/// A map whose cells are locked and unlocked by a click or a drag.
class LockView : public MapView {
public:
    std::vector<Cell> locked() const {
        std::vector<Cell> cells;
        for (const auto& entry : scene().shades) {
            cells.push_back(entry.first);
        }
        return cells;
    }

protected:
    bool pans(const QMouseEvent& press) const override { return press.button() == Qt::MiddleButton; }

    void mousePressEvent(QMouseEvent* event) override {
        MapView::mousePressEvent(event);
        locks_ = !scene().shades.contains(cell_at(event->pos()));
        mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        MapView::mouseMoveEvent(event);
        if (const auto cell = cell_at(event->pos());
            event->buttons() == Qt::LeftButton && scene().grid.contains(cell)) {
            change_scene([&](MapScene& scene) {
                scene.shades.erase(cell);
                if (locks_) {
                    scene.shades[cell] = {QColor(0xffd257), "="};
                }
            });
        }
    }

private:
    bool locks_ = true;
};

class GenerateDialog : public SearchDialog {
    Q_DECLARE_TR_FUNCTIONS(GenerateDialog)

public:
    GenerateDialog(QWidget* parent, Document& document, const RecordPtr& boss)
        : SearchDialog(parent, document, boss, tr("Use this map")), map_(new LockView),
          palette_(new QListWidget), start_(new QPushButton) {
        setObjectName("generate_dialog");
        setWindowTitle(tr("Generate a map for %1").arg(to_qt(boss->name())));
        resize(1040, 620);
        const auto owner = map_owner(content(), boss);
        map_->setObjectName("locks");
        map_->setAccessibleName(tr("Locked cells"));
        map_->setFixedSize(260, 200);
        map_->change_scene([&](MapScene& scene) { scene.load(content(), owner); });
        list_tiles(*own_map(*owner));
        start_->setObjectName("start");
        start_->setAutoDefault(false);
        connect(start_, &QPushButton::clicked, this,
                [this] { is_searching() ? end(tr("Stopped.")) : start(); });

        auto* side = tight(new QVBoxLayout, 4);
        for (auto* part : std::initializer_list<QWidget*>{
                 plain_label(brief_words()), muted_label(tr("Click cells to lock them.")), map_,
                 muted_label(tr("Paint with these tiles:")), palette_, start_}) {
            part->setFixedWidth(map_->width());
            side->addWidget(part);
        }
        add_side(side);
        end(tr("It keeps the size, the markers, the switches and the locked cells."));
        start_->setFocus();
    }

private:
    QString brief_words() const {
        std::vector<Message::Argument> names;
        for (const auto& tactic : listed_tactics(boss()->as<Boss>())) {
            names.push_back(tactic.name(content()));
        }
        return names.empty()
                   ? tr("Each map can be won with the loadout, and is not mindless. Tick tactics first to ask for more.")
                   : tr("Each map can be won with the loadout, needs %1, and is not mindless.")
                         .arg(translated(listed(names)));
    }

    void list_tiles(const TileMap& map) {
        palette_->setObjectName("generate_palette");
        palette_->setAccessibleName(tr("Tiles"));
        for (const bool in_legend : {true, false}) {
            for (const auto& tile : content().records(Tile::kind())) {
                const auto is_it = [&tile](const auto& entry) { return entry.second == tile->id(); };
                if (std::ranges::any_of(map.legend, is_it) == in_legend && !tile->is_broken()) {
                    auto* item = new QListWidgetItem(record_icon(*tile), to_qt(tile->name()), palette_);
                    item->setData(Qt::UserRole, to_qt(tile->id()));
                    item->setCheckState(in_legend ? Qt::Checked : Qt::Unchecked);
                }
            }
        }
    }

    void start() {
        std::vector<std::string> tiles;
        for (int row = 0; row < palette_->count(); ++row) {
            if (palette_->item(row)->checkState() == Qt::Checked) {
                tiles.push_back(palette_->item(row)->data(Qt::UserRole).toString().toStdString());
            }
        }
        const auto brief = std::make_shared<const Brief>(content(), boss(), tiles);
        Generation asked{
            .seed = ++searches_, .tries = 2 * Generation().tries, .count = 8, .kept = map_->locked()};
        std::ranges::copy_if(brief->palette(), std::back_inserter(asked.palette), [&](std::uint8_t ground) {
            return ground == brief->plain() ||
                   std::ranges::count(tiles, brief->board().grounds[ground].tile) > 0;
        });
        start_->setIcon(icon("stop-fill"));
        start_->setText(tr("Stop"));
        search(tr("Searching…"), [this, brief, asked](const Progress& progress) {
            const auto pass_on = [this, brief](const FoundMap& found) {
                QMetaObject::invokeMethod(
                    this, [this, brief, found] { take(*brief, found); }, Qt::QueuedConnection);
            };
            return [this, brief, generated = generate(*brief, asked, progress, pass_on)] {
                end(generated && generated->nearest
                        ? tr("No map met the brief. The nearest one falls short: %1.")
                              .arg(translated(brief->lack(generated->nearest->judgement)))
                        : tr("The short, forgiving and readable ones come first."));
            };
        });
    }

    void take(const Brief& brief, const FoundMap& found) {
        if (seen_.insert(tiles_of(found.board)).second) {
            gallery().add({brief.edit_to(found.board, {phrase("Generate a map for %1"), {boss()->name()}}),
                           judgement_words(found.judgement, found.with_slips) + '\n' +
                               tr("Beats: %1. Key beats: %2.").arg(found.beats).arg(found.key_beats),
                           {},
                           found.merit()});
        }
    }

    /// By id, since each search numbers its grounds anew.
    static std::vector<std::string> tiles_of(const Board& board) {
        std::vector<std::string> tiles;
        tiles.reserve(board.cells.size());
        for (const auto ground : board.cells) {
            tiles.push_back(board.grounds[ground].tile);
        }
        return tiles;
    }

    void end(const QString& words) {
        stop(words);
        start_->setIcon(icon("magic"));
        start_->setText(searches_ == 0 ? tr("Search") : tr("Search for more"));
    }

    LockView* map_;
    QListWidget* palette_;
    QPushButton* start_;
    std::uint32_t searches_ = 0;
    std::set<std::vector<std::string>> seen_;
};

} // namespace

void ask_to_generate(QWidget* parent, Document& document, const RecordPtr& boss) {
    GenerateDialog(parent->window(), document, boss).exec();
}

} // namespace creel
