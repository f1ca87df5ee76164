#include "gui/play/score_card.h"

#include "gui/play/move_list.h"
#include "gui/widgets/controls.h"
#include "session/site.h"
#include "text/message.h"

#include <QGridLayout>
#include <QLabel>

namespace statewalk::gui {

ScoreCard::ScoreCard(Game& game, QWidget* parent)
    : Card(parent), game_(game), madeTitle_(makeQuietLabel()), made_(makeHeading({}, 1.6)),
      needed_(makeHeading({}, 1.6)) {
    made_->setObjectName("movesMade");
    needed_->setObjectName("movesNeeded");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 10, 12, 10);
    grid->setVerticalSpacing(0);
    grid->setHorizontalSpacing(14);
    grid->addWidget(madeTitle_, 0, 0);
    grid->addWidget(makeQuietLabel(tr("Still needed")), 0, 1);
    grid->addWidget(made_, 1, 0);
    grid->addWidget(needed_, 1, 1);
    grid->setRowMinimumHeight(2, 6);
    grid->addWidget(new MoveList(game), 3, 0, 1, 2);
    connect(&game, &Game::changed, this, &ScoreCard::refresh);
    refresh();
}

void ScoreCard::refresh() {
    const Advice advice = game_.advice();
    const bool counted = game_.puzzle()->costsAreEqual();
    const Timeline& timeline = game_.timeline();
    const double made =
        counted ? timeline.position() : timeline.path().costOfFirst(timeline.position());
    const int decimals = decimalsToTellApart({made, advice.atLeast, advice.atMost}, 2);
    const auto figure = [decimals](double cost) {
        return toQt(cost == std::floor(cost) ? writeCount(cost) : writeFigure(cost, decimals));
    };
    const QString atLeast = figure(advice.atLeast);
    const QString atMost = figure(advice.atMost);
    madeTitle_->setText(counted ? tr("Moves made") : tr("Cost so far"));
    made_->setText(figure(made));
    needed_->setToolTip({});
    if (!site().hint) {
        needed_->setText(QStringLiteral("–")); // watching it fall would be a hint
    } else if (advice.hopeless) {
        needed_->setText(tr("no way"));
    } else if (advice.proven()) {
        needed_->setText(atMost);
    } else if (advice.hasWay() && advice.atLeast > 0) {
        needed_->setText(tr("%1–%2").arg(atLeast, atMost));
        needed_->setToolTip(
            tr("Too large to prove at once: at least %1, and at most %2.").arg(atLeast, atMost));
    } else {
        needed_->setText(advice.atLeast > 0 ? tr("≥ %1").arg(atLeast) : QStringLiteral("…"));
    }
}

} // namespace statewalk::gui
