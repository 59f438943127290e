#pragma once

#include "editor/pages/bait/table_form.h"
#include "runtime/core/angler.h"

namespace creel {

class RecordBox;

/// One bait table, with the chance of the search and of each bait.
class ZoneForm : public TableForm {
    Q_DECLARE_TR_FUNCTIONS(ZoneForm)

public:
    explicit ZoneForm(Document& document);

    /// Shows the zone that was selected last, or else the first.
    void refresh(const Angler& angler);

private:
    RecordBox* zones_;
    QLabel* chance_;
    FieldRow* dc_ = nullptr;
    FieldRow* entries_ = nullptr;
    RecordKey zone_;
};

} // namespace creel
