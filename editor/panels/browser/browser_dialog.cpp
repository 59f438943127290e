#include "editor/panels/browser/browser_dialog.h"

#include "content/model/support/sha256.h"
#include "editor/panels/browser/qr_picture.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/widgets.h"
#include "runtime/language/text.h"
#include "runtime/live/pairing.h"

#include <QCheckBox>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace creel {

BrowserDialog::BrowserDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(document), address_(new QLineEdit),
      lets_others_in_(new QCheckBox(tr("&Let phones on the local network in"))), code_(new QLabel),
      phone_words_(plain_label()) {
    setWindowTitle(tr("Play in a browser"));
    setObjectName("browser_dialog");
    address_->setObjectName("browser_address");
    address_->setReadOnly(true);
    address_->setAccessibleName(tr("The game's address on this machine"));
    address_->setMinimumWidth(340);
    lets_others_in_->setObjectName("browser_network");
    code_->setObjectName("browser_code");
    code_->setAccessibleName(tr("A QR code of the address for a phone"));
    phone_words_->setObjectName("browser_phone");
    phone_words_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* open = new QPushButton(icon("play-fill"), tr("&Open"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* stopper = buttons->addButton(tr("&Stop serving"), QDialogButtonBox::DestructiveRole);
    stopper->setObjectName("browser_stop");

    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(
        plain_label(tr("The page takes each edit as you make it, also while this window is closed.")));
    auto* row = new QHBoxLayout;
    row->addWidget(address_, 1);
    row->addWidget(open);
    column->addLayout(row);
    column->addWidget(lets_others_in_);
    column->addWidget(
        muted_label(tr("The link is not encrypted. Open it only on a network that you trust.")));
    column->addWidget(code_, 0, Qt::AlignHCenter);
    column->addWidget(phone_words_);
    column->addWidget(buttons);

    connect(open, &QPushButton::clicked, this, [this] { QDesktopServices::openUrl(address_->text()); });
    connect(lets_others_in_, &QCheckBox::clicked, this, &BrowserDialog::serve);
    connect(stopper, &QPushButton::clicked, this, &BrowserDialog::stop);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // A browser that was given one project must not get the next.
    connect(&document, &Document::opened, this, &BrowserDialog::stop);
    connect(&document, &Document::content_changed, this, [this] {
        if (server_ && document_.path() == served_path_) {
            server_->publish(document_.content());
        }
    });
}

void BrowserDialog::play() {
    if (!server_) {
        serve();
        if (!server_) {
            return;
        }
        QDesktopServices::openUrl(address_->text());
    }
    show();
    raise();
    activateWindow();
}

/// A project keeps its address, so that an open page finds it again, and the browser its saved game.
void BrowserDialog::serve() {
    served_path_ = document_.path();
    QSettings kept;
    kept.beginGroup("browser/" + to_qt(sha256(served_path_.toStdString())).left(16));
    secret_ =
        kept.value("secret", new_pairing_code().append(new_pairing_code()).remove('-').toLower()).toString();
    const QHostAddress host(lets_others_in_->isChecked() ? QHostAddress::AnyIPv4 : QHostAddress::LocalHost);
    server_.reset();
    auto started = GameServer::start(host, static_cast<quint16>(kept.value("port").toUInt()), secret_,
                                     document_.content());
    if (!started) {
        started = GameServer::start(host, 0, secret_, document_.content());
    }
    if (!started) {
        stop();
        show_failure(parentWidget(), tr("The game cannot be served."), started.error());
        return;
    }
    server_ = std::move(*started);
    kept.setValue("secret", secret_);
    kept.setValue("port", server_->port());
    address_->setText(url_at(QHostAddress::LocalHost));
    show_phone_address();
}

void BrowserDialog::stop() {
    server_.reset();
    lets_others_in_->setChecked(false);
    hide();
}

QString BrowserDialog::url_at(const QHostAddress& host) const {
    return QStringLiteral("http://%1:%2/%3/").arg(host.toString(), QString::number(server_->port()), secret_);
}

void BrowserDialog::show_phone_address() {
    const auto own = lets_others_in_->isChecked() ? network_address() : std::nullopt;
    code_->setVisible(own.has_value());
    phone_words_->setVisible(lets_others_in_->isChecked());
    if (own) {
        code_->setPixmap(QPixmap::fromImage(qr_picture(url_at(*own), 6)));
    }
    phone_words_->setText(own ? tr("Point a phone's camera at the code, or open %1").arg(url_at(*own))
                              : tr("This machine has no address on a network."));
}

} // namespace creel
