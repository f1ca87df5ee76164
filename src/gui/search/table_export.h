#pragma once

#include "gui/widgets/notice.h"
#include "search/core/progress.h"
#include "search/trace/trace_table.h"
#include "session/job.h"

namespace statewalk::gui {

/// Copies and saves the table of a whole search. It is also the notice that tells how that went,
/// and is hidden while there is nothing to tell.
class TableExport : public Notice {
    Q_OBJECT
public:
    explicit TableExport(QWidget* parent);

    /// Chooses the table that the other functions work on. They need a trace that is not null.
    void setTable(std::shared_ptr<const Trace> trace, TableForm form);
    void copy();
    /// The path's suffix chooses the format. Throws InputError for an unknown one.
    void saveTable(const QString& path);
    void saveSlides(const QString& path);
    /// Hides the notice, unless a file is still being made.
    void dismiss();
    [[nodiscard]] bool saving() const { return job_.running(); }

private:
    using MakeBytes = std::function<QByteArray(const Progress&)>;

    /// `leftOut` tells what the file will not hold. It may be empty.
    void save(const QString& path, MakeBytes make, const QString& leftOut);
    [[nodiscard]] QString rowsLeftOut() const;
    void tell(Remark remark);

    std::shared_ptr<const Trace> trace_;
    TableForm form_ = TableForm::Nodes;
    Job job_{[this](const QString& why) { tell({why, Remark::Mood::Warning}); }};
};

} // namespace statewalk::gui
