#pragma once

#include "gui/compare/result_table.h"
#include "gui/view/view.h"
#include "gui/widgets/notice.h"
#include "search/core/progress.h"

namespace statewalk::gui {

/// A page of the Compare view: a table that a job fills, and a notice that shows the progress. The
/// job starts when the page is shown or its inputs change, and stops when the page is hidden.
class Page : public QWidget {
    Q_OBJECT
public:
    explicit Page(ViewContext context);

    [[nodiscard]] bool running() const { return job_.running(); }
    [[nodiscard]] const Table& table() const { return results_->table(); }
    [[nodiscard]] virtual bool obeysRules() const { return true; }
    /// The page's chart, if it has one.
    [[nodiscard]] virtual QWidgetList pictures() const { return {}; }

    void setActive(bool active);
    void start();
    void cancel();
    void complain(const QString& reason);

signals:
    void changed();

protected:
    /// The work that fills the table. It runs on another thread, so it must use copies of its data.
    /// It may throw SearchAborted.
    using Work = std::function<void(const Job::Worker& worker, const Progress& progress)>;

    /// Reads the page's inputs, which are the problem and the pupil's choices. Returns whether they
    /// have changed.
    virtual bool readQuestion() = 0;
    /// Clears the results, and returns the work that computes them again.
    virtual Work plan() = 0;
    virtual void showResults() = 0;
    [[nodiscard]] virtual QString activity() const = 0;
    [[nodiscard]] virtual Remark conclusion() const = 0;

    void reconsider();
    void refresh();
    /// A setup that identifies the state space. It is equal for problems that differ only in their
    /// start.
    static Setup spaceOf(const Puzzle& puzzle);

    [[nodiscard]] const ViewContext& context() const { return context_; }
    [[nodiscard]] Notice* notice() const { return notice_; }
    [[nodiscard]] ResultTable* results() const { return results_; }

private:
    void showProgress(double fraction);
    void finish(const std::optional<std::string>& whyStopped);

    ViewContext context_;
    Notice* notice_;
    ResultTable* results_;
    bool active_ = false;
    bool interrupted_ = false;
    Job job_{[this](const QString& why) { finish(why.toStdString()); }};
};

} // namespace statewalk::gui
