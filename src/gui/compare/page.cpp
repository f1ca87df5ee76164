#include "gui/compare/page.h"

#include "gui/widgets/controls.h"
#include "session/problems.h"

namespace statewalk::gui {

Page::Page(ViewContext context)
    : context_(std::move(context)), notice_(new Notice), results_(new ResultTable) {
    connect(&context_.session, &PlaySession::puzzleChanged, this, &Page::reconsider);
    connect(&context_.search, &SearchRun::methodChanged, this, &Page::reconsider);
    connect(results_, &QTableWidget::itemSelectionChanged, this, &Page::refresh);
    connect(&context_.session, &PlaySession::answered, this, [this] {
        if (active_) showResults();
    });
    setFocusProxy(results_);
}

void Page::reconsider() {
    if (active_ && (readQuestion() || interrupted_ || isStandIn(*context_.session.puzzle())))
        start();
}

void Page::setActive(bool active) {
    if (std::exchange(active_, active) == active) return;
    if (active) return reconsider();
    if (!running()) return;
    job_.cancel();
    interrupted_ = true;
}

void Page::start() {
    const Puzzle& puzzle = *context_.session.puzzle();
    Work planned = plan();
    interrupted_ = isStandIn(puzzle);
    if (interrupted_) {
        job_.cancel();
        notice_->setRemark({toQt(whyStandIn(puzzle))});
        return refresh();
    }
    job_.start([this, work = std::move(planned)](const Job::Worker& worker) -> Job::Finish {
        int shown = 0;
        const auto report = [&](double fraction) {
            const int percent = static_cast<int>(fraction * 100);
            if (std::exchange(shown, percent) != percent)
                worker.post([this, fraction] { showProgress(fraction); });
        };
        work(worker, {worker.stop(), report});
        return [this] { finish({}); };
    });
    showProgress(0);
    refresh();
}

void Page::cancel() {
    job_.cancel();
    complain(tr("You cancelled this, so the table is not complete."));
    emit changed();
}

void Page::complain(const QString& reason) {
    notice_->setRemark({reason, Remark::Mood::Warning});
}

void Page::refresh() {
    showResults();
    emit changed();
}

void Page::showProgress(double fraction) {
    notice_->setRemark({.text = activity(), .progress = fraction});
}

void Page::finish(const std::optional<std::string>& whyStopped) {
    if (whyStopped)
        complain(toQt(*whyStopped));
    else
        notice_->setRemark(conclusion());
    emit changed();
}

Setup Page::spaceOf(const Puzzle& puzzle) {
    if (isWrittenInProlog(puzzle)) return puzzle.setup(); // its start decides what states it has
    return puzzle.startingAt(puzzle.goal())->setup();
}

} // namespace statewalk::gui
