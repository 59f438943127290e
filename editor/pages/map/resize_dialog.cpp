#include "editor/pages/map/resize_dialog.h"

#include "content/model/edit/map_edits.h"
#include "content/model/kinds/tile.h"
#include "editor/pages/map/map_view.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

#include <algorithm>
#include <array>
#include <map>

namespace creel {
namespace {

std::string commonest_tile(const Grid& grid) {
    std::map<char32_t, int> counts{{Grid::hole, 0}};
    for (const auto symbol : grid.symbols()) {
        ++counts[symbol];
    }
    return std::string(grid.tile_of(
        std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first));
}

class ResizeDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ResizeDialog)

public:
    ResizeDialog(QWidget* parent, Snapshot content, const RecordPtr& owner)
        : QDialog(parent), content_(std::move(content)), owner_(owner->key()), grid_(*own_map(*owner)),
          width_(side_box(grid_.width())), height_(side_box(grid_.height())), tile_(new QComboBox),
          preview_(new MapView), cut_off_(plain_label()) {
        setWindowTitle(tr("Resize the map"));
        for (const auto& tile : content_.records(Tile::kind())) {
            tile_->addItem(record_icon(*tile), to_qt(tile->name()), to_qt(tile->id()));
        }
        tile_->setCurrentIndex(std::max(0, tile_->findData(to_qt(commonest_tile(grid_)))));
        preview_->setMinimumSize(340, 200);
        preview_->setFocusPolicy(Qt::NoFocus);
        cut_off_->setObjectName("cut_off_markers");
        before_.load(content_, owner);

        auto* form = new QFormLayout(this);
        form->addRow(tr("&Width"), width_);
        form->addRow(tr("&Height"), height_);
        form->addRow(tr("Old map at"), make_anchors());
        form->addRow(tr("&New cells"), tile_);
        form->addRow(preview_);
        form->addRow(cut_off_);
        add_dialog_buttons(*this, *form, tr("Resize"));
        connect(tile_, &QComboBox::currentIndexChanged, this, &ResizeDialog::show_outcome);
        connect(&anchors_, &QButtonGroup::idClicked, this, &ResizeDialog::show_outcome);
        width_->selectAll();
        show_outcome();
    }

    Edit edit() const {
        return resize_map(
            content_, owner_,
            {width_->value(), height_->value(), offset(), tile_->currentData().toString().toStdString()});
    }

private:
    Cell offset() const {
        const auto anchor = anchors_.checkedId();
        return {(width_->value() - grid_.width()) * (anchor % 3) / 2,
                (height_->value() - grid_.height()) * (anchor / 3) / 2};
    }

    QSpinBox* side_box(int cells) {
        auto* box = new QSpinBox;
        box->setRange(1, limits::map_side);
        box->setValue(cells);
        connect(box, &QSpinBox::valueChanged, this, &ResizeDialog::show_outcome);
        return box;
    }

    QLayout* make_anchors() {
        constexpr std::array signs{"↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘"};
        const std::array names{tr("Top left"),    tr("Top"),    tr("Top right"),
                               tr("Left"),        tr("Middle"), tr("Right"),
                               tr("Bottom left"), tr("Bottom"), tr("Bottom right")};
        auto* grid = tight(new QGridLayout, 1);
        for (int anchor = 0; const auto& name : names) {
            auto* button = new QToolButton;
            button->setText(QString::fromUtf8(signs.at(static_cast<std::size_t>(anchor))));
            button->setToolTip(name);
            button->setAccessibleName(name);
            button->setCheckable(true);
            button->setChecked(anchor == 0);
            button->setFixedSize(26, 24);
            anchors_.addButton(button, anchor);
            grid->addWidget(button, anchor / 3, anchor % 3);
            ++anchor;
        }
        grid->setColumnStretch(3, 1);
        return grid;
    }

    void show_outcome() {
        const auto resized = content_.with(edit());
        std::vector<Message::Argument> moves;
        preview_->change_scene([&](MapScene& scene) {
            scene.load(resized, resized.find(owner_));
            scene.faults.clear();
            for (std::size_t index = 0; index < std::min(scene.markers.size(), before_.markers.size());
                 ++index) {
                if (const auto& marker = scene.markers[index];
                    marker.cell != before_.markers[index].cell + offset()) {
                    scene.faults.push_back(marker.cell);
                    moves.emplace_back(
                        Message(phrase("%1 moves to %2"), {marker.name().toStdString(), marker.cell}));
                }
            }
        });
        const Finding warning{.severity = Severity::warning,
                              .message = {phrase("The new edge cuts off markers: %1."), {listed(moves)}}};
        show_finding_in(*cut_off_, moves.empty() ? nullptr : &warning);
        // A window does not grow by itself for a label that wraps.
        if (isVisible() && !moves.empty()) {
            layout()->activate();
            resize(width(), std::max(height(), heightForWidth(width())));
        }
    }

    Snapshot content_;
    RecordKey owner_;
    Grid grid_;
    MapScene before_;
    QSpinBox* width_;
    QSpinBox* height_;
    QComboBox* tile_;
    MapView* preview_;
    QLabel* cut_off_;
    QButtonGroup anchors_;
};

} // namespace

void ask_to_resize(QWidget* parent, Document& document, const RecordPtr& owner) {
    if (ResizeDialog dialog(parent, document.content(), owner); dialog.exec() == QDialog::Accepted) {
        document.apply(dialog.edit());
    }
}

} // namespace creel
