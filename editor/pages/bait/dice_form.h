#pragma once

#include "editor/pages/bait/table_form.h"
#include "runtime/core/angler.h"

namespace creel {

/// The tables of a dice cast, with each row's chance. Each is the spot's own if it has one, else the
/// project's.
class DiceForm : public TableForm {
    Q_DECLARE_TR_FUNCTIONS(DiceForm)

public:
    explicit DiceForm(Document& document);

    /// The spot may be null.
    void refresh(const RecordPtr& spot, const Angler& angler);

private:
    QLabel* note_;
    FieldRow* sizes_ = nullptr;
    FieldRow* grades_ = nullptr;
    FieldRow* checks_ = nullptr;
};

} // namespace creel
