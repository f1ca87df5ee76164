#include "gui/compare/race_banner.h"

#include "gui/compare/fitted_text.h"
#include "gui/look/flat_style.h"
#include "gui/parts/node_marks.h"
#include "gui/widgets/controls.h"
#include "model/stage.h"
#include "paint/role_marks.h"
#include "paint/theme.h"

#include "session/problems.h"
#include <QPushButton>

namespace statewalk::gui {

RaceBanner::RaceBanner(Race& race, QWidget* parent)
    : Card(parent), race_(race),
      headline_(new FittedText(QFont::Bold, Qt::AlignLeft | Qt::AlignVCenter, this)),
      detail_(new FittedText(QFont::Normal, Qt::AlignLeft | Qt::AlignTop, this)),
      button_(makeButton(QString())), key_(new RoleLegend({}, this)) {
    headline_->setObjectName("headline");
    detail_->setObjectName("detail");
    button_->setParent(this);
    connect(button_, &QPushButton::clicked, this, &RaceBanner::act);
}

int RaceBanner::heightAbove(int width, int letter) {
    const bool wraps = width < 54 * letter;
    return qRound(letter * (wraps ? 5.4 : 3.8));
}

void RaceBanner::place(const QRect& area, int letter) {
    letter_ = letter;
    setGeometry(area);
    QFont large = font();
    large.setBold(true);
    large.setPixelSize(qRound(letter * 0.9));
    button_->setFont(large);
    QFont plain = font();
    plain.setPixelSize(letter);
    key_->setFont(plain);
    arrange();
}

void RaceBanner::arrange() {
    const bool inCell = height() > heightAbove(width(), letter_);
    QRect words = inCell ? rect().adjusted(20, 12, -20, -12) : rect().adjusted(14, 3, -12, -3);
    placeKey(words, inCell);
    QRect button(0, 0, button_->sizeHint().width() + letter_, qRound(letter_ * 2.2));
    button.moveCenter(words.center());
    if (inCell)
        button.moveBottom(words.bottom());
    else
        button.moveRight(words.right());
    button_->setGeometry(button);
    if (!button_->isHidden())
        words.setBottomRight(inCell ? QPoint(words.right(), button.top())
                                    : QPoint(button.left() - 10, words.bottom()));

    const int split = qRound(words.height() * (inCell ? 0.45 : 0.54));
    const Qt::Alignment side = inCell ? Qt::AlignHCenter : Qt::AlignLeft;
    headline_->setAlignment(side | (inCell ? Qt::AlignBottom : Qt::AlignVCenter));
    detail_->setAlignment(side | Qt::AlignTop);
    headline_->place(words.adjusted(0, 0, 0, split - words.height()), 1.4 * letter_);
    detail_->place(words.adjusted(0, split + (inCell ? letter_ / 2 : 0), 0, 0), 1.1 * letter_);
    update();
}

/// The key takes its room from the bottom of `area`. Only lanes with maps leave a spare cell.
void RaceBanner::placeKey(QRect& area, bool inCell) {
    key_->setVisible(inCell);
    if (!inCell) return;
    const bool towns = race_.puzzle()->stage()->showsFindings();
    key_->setEntries({Role::Frontier, Role::Expanded, Role::Solution}, {},
                     towns ? RoleLegend::Look::Towns : RoleLegend::Look::Squares);
    const int oneRow = key_->sizeHint().width();
    const int width = oneRow <= area.width() ? oneRow : oneRow / 2;
    const int height = key_->heightForWidth(width);
    area.setBottom(area.bottom() - height);
    key_->setGeometry(area.center().x() - width / 2, area.bottom(), width, height);
}

void RaceBanner::refresh() {
    const QString question = toQt(askWhoWins(*race_.puzzle()));
    if (isStandIn(*race_.puzzle()))
        setWords(tr("The race can start once the rules work."), race_.trouble());
    else if (!race_.trouble().isEmpty() && isWrittenInProlog(*race_.puzzle()))
        setWords(tr("The race could not be run."), race_.trouble(), tr("Try again"));
    else if (!race_.trouble().isEmpty())
        setWords(race_.trouble(), tr("Try again, or click a name to choose another search."),
                 tr("Try again"));
    else if (race_.slow())
        setWords(question,
                 race_.lanesPrepared() == race_.racers().size()
                     ? tr("Working out the best solution, to judge the race…")
                     : tr("Getting search %1 of %2 ready…")
                           .arg(race_.lanesPrepared() + 1)
                           .arg(race_.racers().size()),
                 tr("Cancel"));
    else if (race_.over())
        setWords(verdict(), toQt(race_.announcement().detail));
    else
        setWords(question, race_.beforeStart() ? invitation() : commentary());
}

QString RaceBanner::invitation() const {
    const auto pick = race_.pick();
    if (!pick) return tr("Pick the one that you think will win. Then press Watch.");
    return tr("You picked %1. Press Watch to see whether you are right.")
        .arg(toQt(nameAmong(race_.racers().at(*pick), race_.racers())));
}

QString RaceBanner::verdict() const {
    QString headline = toQt(race_.announcement().headline);
    const auto pick = race_.pick();
    if (!pick) return headline;
    return (race_.standings().won(*pick) ? tr("%1 Your pick was right!")
                                         : tr("%1 Your pick did not win."))
        .arg(headline);
}

QString RaceBanner::commentary() const {
    if (race_.speedingUp())
        return tr("The race is speeding up, but every search still explores at the same rate.");
    if (!race_.lanes().empty() && race_.lanes().front().trace)
        return tr(
            "Every search explores at the same rate. The bars show how much work each has done.");
    return tr(
        "Every search explores at the same rate. The piles show how much work each has done.");
}

void RaceBanner::setWords(const QString& headline, const QString& detail, const QString& button) {
    detail_->setText(detail);
    if (headline == headline_->text() && button == button_->text()) return;
    headline_->setText(headline);
    button_->setText(button);
    button_->setVisible(!button.isEmpty());
    FlatStyle::setPrimary(button_, !race_.slow());
    arrange();
}

void RaceBanner::act() {
    // The button is about to go, and Space should then start the race.
    if (button_->hasFocus()) parentWidget()->setFocus();
    if (race_.slow()) return race_.cancel();
    race_.prepare();
}

void RaceBanner::paintEvent(QPaintEvent* /*event*/) {
    const QColor colour = !race_.over()                       ? theme().accent
                          : race_.standings().winners.empty() ? theme().warning
                                                              : inHandColour();
    paintCard(blend(theme().card, colour, race_.over() ? 0.18 : 0.08),
              blend(theme().card, colour, 0.5));
}

} // namespace statewalk::gui
