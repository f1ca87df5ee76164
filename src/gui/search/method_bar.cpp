#include "gui/search/method_bar.h"

#include "gui/parts/rules_button.h"
#include "gui/search/explained_choice.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/flow_layout.h"
#include "puzzles/catalog.h"
#include "search/algorithms/catalog.h"
#include "search/algorithms/summaries.h"

#include <QAction>
#include <QComboBox>

namespace statewalk::gui {
namespace {

/// Some names that suit the command line mean nothing to a pupil.
QString plainNameOf(const Heuristic& heuristic) {
    if (heuristic.name == "pdb") return MethodBar::tr("pattern database");
    if (heuristic.name == "estimates") return MethodBar::tr("from the map");
    return toQt(heuristic.name);
}

void addExplained(QComboBox& choice, const QString& title, const std::string& name,
                  const std::string& explanation) {
    choice.addItem(title, toQt(name));
    for (const int role : {Qt::ToolTipRole, Qt::AccessibleDescriptionRole})
        choice.setItemData(choice.count() - 1, toQt(explanation), role);
}

} // namespace

MethodBar::MethodBar(const PlaySession& session, SearchRun& search, QAction& writeHeuristic,
                     const QWidgetList& others)
    : session_(session), search_(search), writeHeuristic_(writeHeuristic),
      algorithm_(makeExplainedChoice(tr("Algorithm"))),
      heuristic_(makeExplainedChoice(tr("Estimate, or heuristic"))) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    algorithm_->setObjectName("algorithm");
    heuristic_->setObjectName("heuristic");

    auto* row = new FlowLayout(this);
    row->addWidget(algorithm_);
    row->addWidget(heuristic_);
    row->addWidget(new RulesButton(session, search, RulesButton::Offering::SwitchesOfTheAlgorithm));
    row->addStretch();
    for (QWidget* other : others)
        row->addWidget(other);

    const auto dataOf = [](const QComboBox* choice) {
        return choice->currentData().toString().toStdString();
    };
    connect(algorithm_, &QComboBox::currentIndexChanged, this,
            [=, this] { search_.setMethod(dataOf(algorithm_)); });
    connect(heuristic_, &QComboBox::currentIndexChanged, this, [=, this] {
        if (!dataOf(heuristic_).empty())
            return search_.setMethod(dataOf(algorithm_), dataOf(heuristic_));
        refresh(); // the last item is no heuristic, so the list goes back to the one in use
        QMetaObject::invokeMethod(&writeHeuristic_, &QAction::trigger, Qt::QueuedConnection);
    });
    connect(&search, &SearchRun::methodChanged, this, &MethodBar::refresh);
    refresh();
}

/// The heuristic check may have found out more about the user's own estimate meanwhile.
void MethodBar::showEvent(QShowEvent* /*event*/) {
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
            addExplained(*algorithm_, toQt(algorithm.title), algorithm.name, summaryOf(algorithm));
    algorithm_->setCurrentIndex(algorithm_->findData(toQt(chosen.name)));
    algorithm_->setToolTip(toQt(summaryOf(chosen)));

    heuristic_->clear();
    for (const Heuristic& heuristic : puzzle.heuristics())
        addExplained(*heuristic_, tr("Estimate: %1").arg(plainNameOf(heuristic)), heuristic.name,
                     heuristic.description);
    if (findKind(puzzle.kindName()).heuristicTemplate)
        addExplained(
            *heuristic_, tr("Write your own…"), "",
            tr("Opens an editor with a few lines of Prolog for you to improve.").toStdString());
    const Heuristic inUse = heuristicFor(chosen, puzzle, search_.heuristic());
    heuristic_->setCurrentIndex(heuristic_->findData(toQt(inUse.name)));
    heuristic_->setToolTip(toQt(inUse.description));
    heuristic_->setVisible(chosen.usesHeuristic);
    heuristic_->setEnabled(chosen.ownHeuristic.empty());
}

} // namespace statewalk::gui
