#pragma once

#include "gui/widgets/notice.h"
#include "search/core/progress.h"
#include "session/job.h"

namespace statewalk::gui {

/// A notice that runs long work: it shows the progress, offers Cancel, and says why work failed.
class ProgressNotice : public Notice {
    Q_OBJECT
public:
    /// The work to run on another thread. If it throws, the notice says why.
    using Work = std::function<Job::Finish(const Progress&)>;

    using Notice::Notice;

    void start(const QString& activity, const Work& work);
    [[nodiscard]] bool running() const { return job_.running(); }

private:
    void showProgress(const QString& activity, double fraction);

    Job job_{[this](const QString& why) { setRemark({why, Remark::Mood::Warning}); }};
};

} // namespace statewalk::gui
