#pragma once

#include "gui/compare/result_table.h"
#include "gui/view/view.h"
#include "gui/widgets/notice.h"
#include "search/core/progress.h"

namespace statewalk::gui {

/// A page of the Compare view: a table that a job fills, and a notice on how that goes.
/// It starts by itself when it is shown or its question changes, and stops when it is hidden.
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
    /// Runs on another thread, so it works on copies. It may throw StoppedShort.
    using Work = std::function<void(const Job::Worker& worker, const Progress& progress)>;

    /// Takes in the problem and the pupil's choices, and says whether they have changed.
    virtual bool readQuestion() = 0;
    /// Forgets the results, and gives the work that finds them anew.
    virtual Work plan() = 0;
    virtual void showResults() = 0;
    [[nodiscard]] virtual QString activity() const = 0;
    [[nodiscard]] virtual Remark conclusion() const = 0;

    void reconsider();
    void refresh();
    /// The same for two problems that differ only in their start.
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
