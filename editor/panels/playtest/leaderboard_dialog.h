#pragma once

#include "runtime/leaderboard/client/http_link.h"
#include "runtime/session/ranked/client.h"

#include <QCoreApplication>
#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QToolButton;
class QTreeWidget;

namespace creel {

/// Browses a leaderboard. It is accepted once a run has been fetched.
class LeaderboardDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(LeaderboardDialog)

public:
    /// Without an address, it goes to the one that was used last. `own_hash` is that of the project's pack.
    LeaderboardDialog(const QUrl& address, std::string own_hash, QWidget* parent);

    const ranked::PastRun& run() const { return run_; }

private:
    QLayout* make_footer();
    /// False, with the reason shown, if it is no address. Gives the run that it names, if any.
    bool connect_to(const QString& typed, std::optional<std::int64_t>& run_id);
    void load_spots();
    void load_page(int number);
    void show_page(const ranked::Page& page);
    void open_chosen();
    void open_run(std::int64_t id);
    /// Passes on a success, unless something else has been asked since.
    template <class Success>
    ranked::Client::Then<Success> awaiting(std::function<void(const Success&)> then);

    std::string own_hash_;
    QLineEdit* address_;
    QLineEdit* run_box_;
    QComboBox* spots_;
    QTreeWidget* leaders_;
    QLabel* status_;
    QLabel* paging_;
    QToolButton* earlier_;
    QToolButton* later_;
    QPushButton* open_ = nullptr;
    int page_ = 1;
    int questions_ = 0;
    ranked::PastRun run_;
    std::unique_ptr<ranked::HttpLink> link_;
};

} // namespace creel
