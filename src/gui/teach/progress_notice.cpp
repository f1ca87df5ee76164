#include "gui/teach/progress_notice.h"

#include "gui/widgets/controls.h"

namespace statewalk::gui {

void ProgressNotice::start(const QString& activity, const Work& work) {
    showProgress(activity, 0);
    job_.start([=, this](const Job::Worker& worker) {
        int shown = 0;
        const auto report = [&](double fraction) {
            const int percent = static_cast<int>(fraction * 100);
            if (std::exchange(shown, percent) != percent)
                worker.post([=, this] { showProgress(activity, fraction); });
        };
        return work({worker.stop(), report});
    });
}

void ProgressNotice::showProgress(const QString& activity, double fraction) {
    const auto cancel = [this] {
        job_.cancel();
        setRemark({tr("You cancelled this.")});
    };
    setRemark({.text = activity, .offers = {{tr("Cancel"), cancel}}, .progress = fraction});
}

} // namespace statewalk::gui
