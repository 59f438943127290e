#include "editor/pages/assets/asset_view.h"

#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"
#include "runtime/player/qt_pictures.h"
#include "runtime/scene/pictures/pictures.h"
#include "runtime/session/session.h"

#include <QFontDatabase>
#include <QPushButton>

namespace creel {
namespace {

constexpr QSize sample_size{240, 160};

} // namespace

AssetView::AssetView(Session& session)
    : session_(session), sample_(plain_label()), facts_(muted_label()),
      play_(new QPushButton(icon("play-fill"), tr("Listen"))) {
    sample_->setObjectName("sample");
    sample_->setAlignment(Qt::AlignCenter);
    sample_->setFixedHeight(sample_size.height() + 16);
    sample_->setFrameShape(QFrame::StyledPanel);
    facts_->setObjectName("facts");
    play_->setObjectName("listen");
    play_->setCheckable(true);
    auto* column = tight(new QVBoxLayout(this), 6);
    column->addWidget(sample_);
    column->addWidget(play_);
    column->addWidget(facts_);
    connect(play_, &QPushButton::toggled, this,
            [this](bool plays) { session_.audition(plays ? asset_ : nullptr); });
    show_asset(nullptr);
}

void AssetView::show_asset(const AssetPtr& asset) {
    if (asset && asset == asset_) {
        return;
    }
    play_->setChecked(false);
    asset_ = asset;
    sample_->clear();
    sample_->setFont({});
    if (font_ != -1) {
        QFontDatabase::removeApplicationFont(std::exchange(font_, -1));
    }
    const bool is_usable = asset && asset->data();
    const auto type = asset_type(asset ? asset->path() : "").value_or(AssetType::model);
    facts_->setText(is_usable ? show_data(*asset->data(), type)
                    : asset   ? translated(asset->data().error())
                              : QString());
    sample_->setVisible(is_usable && type != AssetType::sound);
    play_->setVisible(is_usable && type == AssetType::sound);
}

void AssetView::hideEvent(QHideEvent* /*event*/) {
    play_->setChecked(false);
}

QString AssetView::show_data(const Asset::Data& read, AssetType type) {
    const auto show_image = [this](const Image& image) {
        sample_->setPixmap(QPixmap::fromImage(
            to_qimage(image).scaled(sample_size, Qt::KeepAspectRatio, Qt::SmoothTransformation)));
    };
    if (type == AssetType::model) {
        show_image(body_picture(ModelMeshes(asset_, Fit::fish, Heading::longest).at_rest(),
                                sample_size.width(), sample_size.height()));
        QStringList lines{tr("Triangles: %L1").arg(read.model->triangles.size())};
        for (const auto& [name, seconds] :
             std::span(read.model->clips).first(std::min<std::size_t>(read.model->clips.size(), 12))) {
            lines += tr("Clip of %L1 s: %2").arg(seconds, 0, 'f', 1).arg(to_qt(name));
        }
        return lines.join('\n');
    }
    if (type == AssetType::picture) {
        show_image(*read.picture);
        return tr("The game keeps it at %1 × %2 pixels.").arg(read.picture->width).arg(read.picture->height);
    }
    if (type == AssetType::sound) {
        return tr("It lasts %L1 seconds.").arg(read.seconds, 0, 'f', 1);
    }
    font_ = QFontDatabase::addApplicationFontFromData(QByteArrayView(asset_->bytes()).toByteArray());
    const auto family = QFontDatabase::applicationFontFamilies(font_).value(0);
    sample_->setFont(QFont(family, 20));
    sample_->setText(tr("A pike of 12.5 pounds"));
    return family;
}

} // namespace creel
