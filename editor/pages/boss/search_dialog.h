#pragma once

#include "editor/document/document.h"
#include "editor/widgets/latest_job.h"

#include <QCoreApplication>
#include <QDialog>
#include <QTimer>

class QBoxLayout;
class QLabel;
class QProgressBar;

namespace creel {

class MapGallery;

/// A search for edits of a boss, and a gallery of what it finds. Accepting applies the one that is chosen.
class SearchDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SearchDialog)

public:
    /// The boss must be free of errors in use.
    SearchDialog(QWidget* parent, Document& document, const RecordPtr& boss, const QString& verb);

    void done(int result) override;

protected:
    const Snapshot& content() const { return content_; }
    const RecordPtr& boss() const { return boss_; }
    MapGallery& gallery() { return *gallery_; }
    /// To the left of the gallery.
    void add_side(QLayout* side);
    void search(const QString& words, LatestJob::Work work);
    /// Ends the search, if it is still running.
    void stop(const QString& words);
    bool is_searching() const { return job_.is_running(); }

private:
    Document& document_;
    Snapshot content_;
    RecordPtr boss_;
    QBoxLayout* row_;
    MapGallery* gallery_;
    QLabel* status_;
    QProgressBar* bar_;
    QTimer ticker_;
    LatestJob job_;
};

} // namespace creel
