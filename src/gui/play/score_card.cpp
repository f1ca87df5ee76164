#include "gui/play/score_card.h"

#include "gui/play/move_list.h"
#include "gui/widgets/controls.h"
#include "text/message.h"

#include <QGridLayout>
#include <QLabel>

namespace statewalk::gui {

ScoreCard::ScoreCard(PlaySession& session, QWidget* parent)
    : Card(parent), session_(session), madeTitle_(makeQuietLabel()), made_(makeHeading({}, 1.6)),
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
    grid->addWidget(new MoveList(session), 3, 0, 1, 2);
    connect(&session, &PlaySession::changed, this, &ScoreCard::refresh);
    refresh();
}

void ScoreCard::refresh() {
    const DistanceBounds distance = session_.distance();
    const bool counted = session_.puzzle()->costsAreEqual();
    const Timeline& timeline = session_.timeline();
    const double made =
        counted ? timeline.position() : timeline.path().costOfFirst(timeline.position());
    const int decimals = decimalsToTellApart({made, distance.atLeast, distance.atMost}, 2);
    const auto figure = [decimals](double cost) {
        return toQt(cost == std::floor(cost) ? writeCount(cost) : writeFigure(cost, decimals));
    };
    const QString atLeast = figure(distance.atLeast);
    const QString atMost = figure(distance.atMost);
    madeTitle_->setText(counted ? tr("Moves made") : tr("Cost so far"));
    made_->setText(figure(made));
    needed_->setToolTip({});
    if (!session_.permissions().hint) {
        needed_->setText(QStringLiteral("–")); // watching it fall would be a hint
    } else if (distance.hopeless) {
        needed_->setText(tr("no way"));
    } else if (distance.proven()) {
        needed_->setText(atMost);
    } else if (distance.hasWay() && distance.atLeast > 0) {
        needed_->setText(tr("%1–%2").arg(atLeast, atMost));
        needed_->setToolTip(
            tr("Too large to prove at once: at least %1, and at most %2.").arg(atLeast, atMost));
    } else {
        needed_->setText(distance.atLeast > 0 ? tr("≥ %1").arg(atLeast) : QStringLiteral("…"));
    }
}

} // namespace statewalk::gui
