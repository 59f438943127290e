#include "runtime/leaderboard/client/guest_file.h"

#include "content/model/json/json_reader.h"
#include "content/model/json/json_writer.h"
#include "content/model/support/sha256.h"
#include "content/store/disk.h"
#include "content/store/output.h"
#include "runtime/leaderboard/guest_name.h"

#include <QDateTime>
#include <QDir>

namespace creel::ranked {
namespace {

const std::string* text_in(const Value& object, std::string_view key) {
    const auto* member = object.find(key);
    return member != nullptr ? member->text() : nullptr;
}

QString guest_path(const QString& folder, const QUrl& server, int number) {
    const auto address = server.adjusted(QUrl::RemoveUserInfo).toEncoded().toStdString();
    return QDir(folder).filePath(QString::fromStdString(sha256(address)).left(16) +
                                 (number > 1 ? QStringLiteral("-%1.json").arg(number) : ".json"));
}

} // namespace

GuestFile GuestFile::claim(const QString& folder, const QUrl& server) {
    constexpr int most_windows = 100;
    for (int number = 1;; ++number) {
        if (auto claim = FileClaim::take(guest_path(folder, server, number));
            claim || number == most_windows) {
            return {folder, server, number, std::move(claim)};
        }
    }
}

GuestFile::GuestFile(const QString& folder, const QUrl& server, int number, std::optional<FileClaim> claim)
    : folder_(folder), server_(server.adjusted(QUrl::RemoveUserInfo)),
      path_(guest_path(folder, server, number)), claim_(std::move(claim)) {
    if (number > 1) {
        guest.trouble = phrase("Another window is playing as your guest, so this one is a guest of its own.");
    }
    if (!QFile::exists(path_)) {
        return;
    }
    const auto json = read_json(read_file(path_, std::size_t{4} << 20).value_or(""));
    if (!json || !take(json->root)) {
        const auto aside = path_ + ".damaged";
        const auto moved = move_file(path_, aside);
        guest.trouble =
            moved
                ? Message(phrase("Your guest file cannot be read, so you are a new guest. It is kept as %1."),
                          {aside.toStdString()})
                : moved.error().message;
    }
}

bool GuestFile::take(const Value& json) {
    const auto* kept_name = text_in(json, "name");
    const auto* kept_cookie = text_in(json, "cookie");
    if (kept_name == nullptr || kept_cookie == nullptr) {
        return false;
    }
    guest.name = guest_name(*kept_name).value_or("");
    cookie = *kept_cookie;
    guest.is_known = !cookie.empty();
    const auto* submission = json.find("waiting_run");
    const auto* expires = text_in(json, "waiting_until");
    if (submission != nullptr && submission->object() != nullptr && expires != nullptr) {
        guest.waiting = {
            *submission,
            QDateTime::fromString(QString::fromStdString(*expires), Qt::ISODateWithMs).toMSecsSinceEpoch()};
    }
    return true;
}

void GuestFile::store() {
    Value json =
        Value::Object{{"server", server_.toString().toStdString()}, {"name", guest.name}, {"cookie", cookie}};
    if (const auto& waiting = guest.waiting) {
        json["waiting_run"] = waiting->submission;
        json["waiting_until"] = QDateTime::fromMSecsSinceEpoch(waiting->expires_ms)
                                    .toUTC()
                                    .toString(Qt::ISODateWithMs)
                                    .toStdString();
    }
    QDir().mkpath(folder_);
    // The cookie is a secret.
    QFile::setPermissions(folder_, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const auto stored = replace_file(path_, write_json(json));
    guest.trouble =
        stored
            ? std::nullopt
            : std::optional(Message(
                  phrase("Your name and your place on the leaderboard will be forgotten when you quit. %1"),
                  {stored.error().message}));
}

} // namespace creel::ranked
