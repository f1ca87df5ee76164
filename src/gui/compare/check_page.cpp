#include "gui/compare/check_page.h"

#include "gui/compare/fault_card.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/panels.h"
#include "search/core/written_by_user.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace statewalk::gui {
namespace {

bool isFaulty(const HeuristicCheck& check) {
    return !check.admissible() || !check.consistent();
}

QString captionFor(double h, double beside) {
    return CheckPage::tr("estimate %1").arg(toQt(writeFigure(h, decimalsToTellApart({h, beside}))));
}

QString captionFor(const Overestimate& fault) {
    const int decimals = decimalsToTellApart({fault.h, fault.trueCost});
    return CheckPage::tr("estimate %1, true cost %2")
        .arg(toQt(writeFigure(fault.h, decimals)), toQt(writeFigure(fault.trueCost, decimals)));
}

} // namespace

CheckPage::CheckPage(const ViewContext& context)
    : Page(context), meaning_(makeWrappingLabel()),
      admissibility_(new FaultCard(tr("Admissible means that the estimate is never more than the "
                                      "true cost of reaching the goal."))),
      consistency_(new FaultCard(tr(
          "Consistent means that no move makes the estimate fall by more than that move costs."))) {
    results()->setDispensable(
        {"states", "steep_drops", "overestimates", "mean_true_cost", "mean_h"});
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(gapBetweenCards);
    grid->addWidget(notice(), 0, 0, 1, 2);
    grid->addWidget(makeCard({results(), makeRowUnderTable()}), 1, 0, 1, 2);
    grid->setRowStretch(2, 1);
    for (int column = 0; FaultCard* card : {admissibility_, consistency_}) {
        grid->addWidget(card, 2, column);
        grid->setColumnStretch(column++, 1);
        connect(card, &FaultCard::opened, this, &CheckPage::open);
    }
}

QWidget* CheckPage::makeRowUnderTable() {
    QAction* action = context().actions.writeHeuristic;
    QPushButton* write = makeButton(tr("Write your own…"));
    write->setToolTip(tr("Write a heuristic in Prolog. It is checked as you type."));
    write->setEnabled(action->isEnabled());
    connect(action, &QAction::enabledChanged, write, &QWidget::setEnabled);
    connect(write, &QPushButton::clicked, action, &QAction::trigger);
    auto* widget = new QWidget;
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->addWidget(meaning_, 1);
    row->addWidget(write);
    return widget;
}

bool CheckPage::readQuestion() {
    puzzle_ = context().session.puzzle();
    return std::exchange(space_, spaceOf(*puzzle_)) != space_;
}

Page::Work CheckPage::plan() {
    checks_.clear();
    // The user waits for their own, and most of all for the one that they have just written.
    std::vector<Heuristic> heuristics = puzzle_->heuristics();
    std::ranges::stable_sort(heuristics, std::greater(), [&](const Heuristic& one) {
        return isWrittenByUser(one) ? 1 + (one.name == context().search.heuristic()) : 0;
    });
    return
        [this, puzzle = puzzle_, heuristics](const Job::Worker& worker, const Progress& progress) {
            checkHeuristics(*puzzle, heuristics, progress, [&](const HeuristicCheck& check) {
                // Asked on this thread, the puzzle notes whether the user's own are admissible.
                static_cast<void>(puzzle->heuristics());
                worker.post([this, check] { receive(check); });
            });
        };
}

void CheckPage::receive(const HeuristicCheck& check) {
    const bool firstFault = isFaulty(check) && std::ranges::none_of(checks_, isFaulty);
    checks_.push_back(check);
    refresh();
    const bool ownComesFirst = isWrittenByUser(puzzle_->heuristic(checks_.front().heuristic));
    if (ownComesFirst ? checks_.size() == 1 : firstFault)
        results()->selectRow(results()->rowCount() - 1);
}

void CheckPage::showResults() {
    results()->setTable(tabulate(*puzzle_, checks_));
    results()->setFixedHeight(results()->heightFor(static_cast<int>(puzzle_->heuristics().size())));
    if (const int row = results()->currentRow(); row >= 0) {
        const Heuristic chosen = puzzle_->heuristic(checks_.at(row).heuristic);
        meaning_->setText(
            isWrittenByUser(chosen)
                ? tr("“%1” is your own estimate, written in Prolog.").arg(toQt(chosen.name))
                : tr("What “%1” estimates: %2").arg(toQt(chosen.name), toQt(chosen.description)));
        showAdmissibility(checks_.at(row));
        showConsistency(checks_.at(row));
    } else {
        meaning_->clear();
        admissibility_->showFinding(tr("Admissible?"), {}, *puzzle_);
        consistency_->showFinding(tr("Consistent?"), {}, *puzzle_);
    }
}

void CheckPage::showAdmissibility(const HeuristicCheck& check) {
    const QString name = toQt(check.heuristic);
    if (const auto& fault = check.overestimates.clearest)
        admissibility_->showFinding(tr("%1 is not admissible").arg(name),
                                    toQt(describe(*fault, *puzzle_)), *puzzle_,
                                    {{fault->state, captionFor(*fault), check.heuristic}});
    else
        admissibility_->showFinding(
            tr("%1 is admissible").arg(name),
            check.steepDrops.clearest
                ? tr("It is never too high. But it is not consistent, so A* is sure to find a best "
                     "solution only if it may explore a state twice. Some courses forbid that.")
                : tr("It is never too high, so A* is sure to find a best solution with it."),
            *puzzle_);
}

void CheckPage::showConsistency(const HeuristicCheck& check) {
    const QString name = toQt(check.heuristic);
    if (const auto& fault = check.steepDrops.clearest)
        consistency_->showFinding(
            tr("%1 is not consistent").arg(name), toQt(describe(*fault, *puzzle_)), *puzzle_,
            {{fault->state, tr("Before: %1").arg(captionFor(fault->h, fault->hAfter)),
              check.heuristic},
             {fault->step.state, tr("After: %1").arg(captionFor(fault->hAfter, fault->h)),
              check.heuristic}});
    else
        consistency_->showFinding(
            tr("%1 is consistent").arg(name),
            tr("It never falls too fast, so A* never has to explore a state twice with it."),
            *puzzle_);
}

void CheckPage::open(State state) {
    const std::string heuristic = checks_.at(results()->currentRow()).heuristic;
    context().session.open(puzzle_->startingAt(state));
    context().search.setMethod("astar", heuristic);
    context().showView("search"); // where the state is shown with its h
}

QString CheckPage::activity() const {
    return tr("Trying each heuristic on every state and every move…");
}

Remark CheckPage::conclusion() const {
    QStringList faulty;
    for (const HeuristicCheck& check : checks_)
        if (isFaulty(check)) faulty << toQt(check.heuristic);
    if (faulty.isEmpty())
        return {tr("A heuristic estimates the distance to the goal. Each was tried on every state, "
                   "and all of them keep both rules below."),
                Remark::Mood::Good};
    return {tr("A heuristic estimates the distance to the goal. Each was tried on every state, and "
               "these break a rule: %1. Choose a row to see where.")
                .arg(faulty.join(", "))};
}

} // namespace statewalk::gui
