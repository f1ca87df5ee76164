#include "gui/play/score_card.h"

#include "gui/play/move_list.h"
#include "gui/widgets/controls.h"
#include "model/stage.h"
#include "text/message.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace statewalk::gui {
namespace {

QString writeScore(double cost, int decimals) {
    return toQt(cost == std::floor(cost) ? writeCount(cost) : writeFigure(cost, decimals));
}

QLayout* underTitle(QLabel* title, QLabel* figure) {
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    column->addWidget(title);
    column->addWidget(figure);
    return column;
}

} // namespace

ScoreCard::ScoreCard(PlaySession& session, QAction* listSwitch, QWidget* parent)
    : Card(parent), session_(session), madeTitle_(makeQuietLabel()), made_(makeLabel()),
      needed_(makeLabel()), best_(makeQuietLabel()), figures_(new QVBoxLayout) {
    made_->setObjectName("movesMade");
    needed_->setObjectName("movesNeeded");
    best_->setObjectName("personalBest");
    best_->setToolTip(tr("Your best from this start, without hints"));
    figures_->addLayout(underTitle(madeTitle_, made_));
    figures_->addLayout(underTitle(makeQuietLabel(tr("Still needed")), needed_));
    auto* list = new MoveList(session);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(7, 8, 7, 8);
    column->addLayout(figures_);
    column->addWidget(best_);
    column->addWidget(makeButton(listSwitch));
    column->addWidget(list, 1);
    column->addStretch();
    list->setVisible(listSwitch->isChecked());
    connect(listSwitch, &QAction::toggled, list, &QWidget::setVisible);
    connect(&session, &PlaySession::changed, this, &ScoreCard::refresh);
    refresh();
}

void ScoreCard::setWide(bool wide) {
    figures_->setDirection(wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void ScoreCard::setLargeFigures(bool large) {
    QFont font = QApplication::font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * (large ? 1.7 : 1));
    made_->setFont(font);
    needed_->setFont(font);
}

void ScoreCard::setPersonalBest(std::optional<double> score) {
    const QString words =
        session_.puzzle()->stage()->scoresEveryTry() ? tr("Fewest tries: %1") : tr("Your best: %1");
    best_->setText(score ? words.arg(writeScore(*score, 2)) : QString());
    best_->setVisible(score.has_value());
}

void ScoreCard::refresh() {
    const DistanceBounds distance = session_.distance();
    const bool counted = session_.puzzle()->costsAreEqual();
    const Timeline& timeline = session_.timeline();
    const double made =
        counted ? timeline.position() : timeline.path().costOfFirst(timeline.position());
    const int decimals = decimalsToTellApart({made, distance.atLeast, distance.atMost}, 2);
    const auto figure = [decimals](double cost) { return writeScore(cost, decimals); };
    const QString atLeast = figure(distance.atLeast);
    const QString atMost = figure(distance.atMost);
    madeTitle_->setText(counted ? tr("Moves made") : tr("Cost so far"));
    made_->setText(figure(made));
    needed_->setToolTip({});
    if (!session_.permissions().hint || session_.keepsQuiet() || !session_.playable()) {
        needed_->setText(QStringLiteral("–")); // watching it fall would be a hint
    } else if (distance.hopeless) {
        needed_->setText(tr("Impossible"));
    } else if (distance.proven()) {
        needed_->setText(atMost);
    } else if (distance.hasWay() && distance.atLeast > 0) {
        needed_->setText(tr("%1–%2").arg(atLeast, atMost));
        needed_->setToolTip(tr("This puzzle is too large for an exact answer yet. It needs at "
                               "least %1, and at most %2.")
                                .arg(atLeast, atMost));
    } else {
        needed_->setText(distance.atLeast > 0 ? tr("≥ %1").arg(atLeast) : QStringLiteral("…"));
    }
}

} // namespace statewalk::gui
