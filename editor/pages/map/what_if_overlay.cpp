#include "editor/pages/map/what_if_overlay.h"

#include "content/check/structure.h"
#include "content/model/kinds/tile.h"
#include "content/system/process.h"
#include "editor/pages/boss/verdict_words.h"
#include "editor/pages/map/map_canvas.h"
#include "runtime/language/text.h"

namespace creel {
namespace {

/// By WhatIf::Effect. None for one that leaves the cell as it is drawn.
std::optional<Shade> shade_of(WhatIf::Effect effect) {
    const std::array<std::optional<Shade>, 7> shades{std::nullopt,
                                                     Shade{QColor(0x77818a), "–"},
                                                     Shade{QColor(0x35d06a), "✓"},
                                                     Shade{QColor(0xf0413c), "✕"},
                                                     Shade{QColor(0xffb020), "▲"},
                                                     Shade{QColor(0xc9a7ff), "▼"},
                                                     std::nullopt};
    return shades.at(static_cast<std::size_t>(effect));
}

} // namespace

WhatIfOverlay::WhatIfOverlay(Document& document, MapCanvas& canvas)
    : QCheckBox(tr("What if")), document_(document), canvas_(canvas) {
    setObjectName("what_if");
    setToolTip(tr("Shade each cell by what painting the picked tile there would do to the boss."));
    connect(this, &QCheckBox::toggled, this, &WhatIfOverlay::ask);
    connect(&canvas, &MapCanvas::choice_changed, this, &WhatIfOverlay::ask);
}

void WhatIfOverlay::show_boss(const RecordPtr& boss) {
    boss_ = boss;
    setVisible(boss != nullptr);
    ask();
}

QString WhatIfOverlay::legend() const {
    return question_ ? tr("✓ mends the boss, ✕ breaks it, ▲ is harder, ▼ is easier") : QString();
}

QString WhatIfOverlay::words_at(Cell cell) const {
    const auto known = answers_.find(cell);
    if (known == answers_.end()) {
        return {};
    }
    const auto& answer = known->second;
    const auto tile = shown_name(question_->content, Tile::kind(), question_->tile);
    const std::array words{tr("%1 here changes nothing."), tr("%1 cannot go under this marker."),
                           tr("%1 here mends it."),        tr("%1 here breaks it."),
                           tr("%1 here is harder."),       tr("%1 here is easier."),
                           tr("%1 here hardly matters.")};
    const auto effect = words.at(static_cast<std::size_t>(answer.effect)).arg(tile);
    return answer.effect == WhatIf::Effect::unplayable
               ? effect
               : effect + ' ' + judgement_words(answer.judgement, answer.with_slips);
}

void WhatIfOverlay::hideEvent(QHideEvent* event) {
    forget();
    QCheckBox::hideEvent(event);
}

void WhatIfOverlay::ask() {
    const auto& content = document_.content();
    const auto& stamp = canvas_.stamp();
    const auto boss = boss_ && isChecked() && isVisible() ? content.find(boss_->key()) : nullptr;
    const std::string tile(stamp.symbols().size() == 1 ? stamp.tile({}) : "");
    if (question_ && question_->content.is(content) && question_->boss == boss && question_->tile == tile) {
        return;
    }
    forget();
    if (!boss || tile.empty()) {
        return;
    }
    question_ = std::make_shared<const Question>(Question{content, boss, tile});
    job_.start([this, asked = question_](const Progress& progress) -> std::function<void()> {
        system::work_in_the_background();
        const auto pass_on = [this, &asked](const WhatIf& answer) {
            QMetaObject::invokeMethod(
                this, [this, asked, answer] { asked == question_ ? take(answer) : void(); },
                Qt::QueuedConnection);
        };
        if (errors_in_use(asked->content, asked->boss).empty()) {
            const Brief brief(asked->content, asked->boss, std::array{asked->tile});
            if (const auto ground = brief.board().find_ground(asked->tile); ground != Ground::nowhere) {
                what_if(brief, static_cast<std::uint8_t>(ground), pass_on, progress);
            }
        }
        return [] {};
    });
    Q_EMIT found();
}

void WhatIfOverlay::forget() {
    job_.cancel();
    answers_.clear();
    if (std::exchange(question_, nullptr)) {
        canvas_.change_scene([](MapScene& scene) { scene.shades.clear(); });
        Q_EMIT found();
    }
}

void WhatIfOverlay::take(const WhatIf& answer) {
    answers_[answer.cell] = answer;
    if (const auto shade = shade_of(answer.effect)) {
        canvas_.change_scene([&](MapScene& scene) { scene.shades[answer.cell] = *shade; });
    }
    Q_EMIT found();
}

} // namespace creel
