#include "gui/search/method_bar.h"

#include "gui/parts/rules_button.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/flow_layout.h"
#include "search/algorithms/catalog.h"

#include <QComboBox>

namespace statewalk::gui {

MethodBar::MethodBar(const PlaySession& session, SearchRun& search, QWidget* parent)
    : QWidget(parent), session_(session), search_(search), algorithm_(makeChoice(tr("Algorithm"))),
      heuristic_(makeChoice(tr("Heuristic"))) {
    QComboBox* stride = makeChoice(tr("How far one step goes"));
    stride->addItems({tr("Step by line"), tr("Step by expansion")}); // in the order of Stride
    stride->setCurrentIndex(static_cast<int>(search.stride()));
    stride->setObjectName("stride");
    algorithm_->setObjectName("algorithm");
    heuristic_->setObjectName("heuristic");

    auto* row = new FlowLayout(this);
    row->addWidget(algorithm_);
    row->addWidget(heuristic_);
    row->addWidget(makeCourseChoice(search));
    row->addWidget(new RulesButton(session, search, RulesButton::Offering::SwitchesOfTheAlgorithm));
    row->addStretch();
    row->addWidget(stride);

    const auto dataOf = [](const QComboBox* choice) {
        return choice->currentData().toString().toStdString();
    };
    connect(algorithm_, &QComboBox::currentIndexChanged, this,
            [=, this] { search_.setMethod(dataOf(algorithm_)); });
    connect(heuristic_, &QComboBox::currentIndexChanged, this,
            [=, this] { search_.setMethod(dataOf(algorithm_), dataOf(heuristic_)); });
    connect(stride, &QComboBox::currentIndexChanged, this,
            [this](int index) { search_.setStride(static_cast<SearchRun::Stride>(index)); });
    connect(&search, &SearchRun::methodChanged, this, &MethodBar::refresh);
    refresh();
}

void MethodBar::refresh() {
    const Puzzle& puzzle = *session_.puzzle();
    const Algorithm& chosen = search_.algorithm();
    const QSignalBlocker quietAlgorithm(algorithm_);
    const QSignalBlocker quietHeuristic(heuristic_);
    algorithm_->clear();
    for (const Algorithm& algorithm : algorithms())
        if (!whyUnsuitable(algorithm, puzzle))
            algorithm_->addItem(toQt(algorithm.title), toQt(algorithm.name));
    algorithm_->setCurrentIndex(algorithm_->findData(toQt(chosen.name)));

    heuristic_->clear();
    for (const Heuristic& heuristic : puzzle.heuristics()) {
        heuristic_->addItem(tr("h: %1").arg(toQt(heuristic.name)), toQt(heuristic.name));
        heuristic_->setItemData(heuristic_->count() - 1, toQt(heuristic.description),
                                Qt::ToolTipRole);
    }
    const Heuristic inUse = heuristicFor(chosen, puzzle, search_.heuristic());
    heuristic_->setCurrentIndex(heuristic_->findData(toQt(inUse.name)));
    heuristic_->setToolTip(toQt(inUse.description));
    heuristic_->setVisible(chosen.usesHeuristic);
    heuristic_->setEnabled(chosen.ownHeuristic.empty());
}

} // namespace statewalk::gui
