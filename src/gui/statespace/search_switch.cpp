#include "gui/statespace/search_switch.h"

#include "gui/widgets/controls.h"
#include "model/stage.h"
#include "search/algorithms/catalog.h"
#include "text/message.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace statewalk::gui {

SearchSwitch::SearchSwitch(SearchRun& search)
    : search_(search), algorithm_(makeChoice(tr("Algorithm"))),
      button_(makeButton(tr("Show a search"))) {
    algorithm_->setObjectName("spaceAlgorithm");
    button_->setObjectName("spaceSearch");
    button_->setCheckable(true);
    button_->setToolTip(tr("See which states the computer explores as it looks for the goal."));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(button_);
    row->addWidget(algorithm_);
    algorithm_->hide();
    connect(button_, &QPushButton::toggled, algorithm_, &QWidget::setVisible);
    connect(button_, &QPushButton::toggled, this, &SearchSwitch::toggled);
    connect(algorithm_, &QComboBox::currentIndexChanged, this,
            [this] { search_.setMethod(algorithm_->currentData().toString().toStdString()); });
}

bool SearchSwitch::isOn() const {
    return button_->isChecked();
}

void SearchSwitch::turnOff() {
    button_->setChecked(false);
}

void SearchSwitch::refresh(const Puzzle& puzzle) {
    note_ = toQt(puzzle.stage()->noteOnEstimates(search_.heuristicInUse()));
    const QSignalBlocker quiet(algorithm_);
    algorithm_->clear();
    for (const Algorithm& algorithm : algorithms())
        if (!whyUnsuitable(algorithm, puzzle))
            algorithm_->addItem(toQt(algorithm.title), toQt(algorithm.name));
    algorithm_->setCurrentIndex(algorithm_->findData(toQt(search_.algorithm().name)));
}

QString SearchSwitch::progress() const {
    return note_.isEmpty() ? howFar() : howFar() + ' ' + note_;
}

QString SearchSwitch::howFar() const {
    const auto& trace = search_.trace();
    if (search_.failed()) return toQt(search_.outcome().reason);
    if (!trace) return tr("The search is starting...");
    const Trace::EventRecord now = trace->at(search_.position());
    const QString counts = tr("States explored: %L1. Waiting to be explored: %L2.")
                               .arg(now.expanded)
                               .arg(now.frontier);
    if (search_.position() < search_.length())
        return now.expanded == 0 ? tr("%1 Press Watch to see the search spread.").arg(counts)
                                 : counts;
    if (trace->capped()) return tr("%1 The recording ends here.").arg(counts);
    const Outcome& end = trace->outcome();
    if (!end.solved()) return counts + ' ' + toQt(end.reason);
    return tr("%1 The search found a route of %2.")
        .arg(counts, toQt(search_.trace()->puzzle()->sayLength(end.path)));
}

} // namespace statewalk::gui
