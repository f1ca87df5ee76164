#include "gui/compare/race_banner.h"

#include "gui/compare/fitted_text.h"
#include "gui/look/flat_style.h"
#include "gui/widgets/controls.h"
#include "paint/role_marks.h"
#include "paint/theme.h"

#include <QPushButton>

namespace statewalk::gui {

RaceBanner::RaceBanner(Race& race, QWidget* parent)
    : Card(parent), race_(race),
      headline_(new FittedText(QFont::Bold, Qt::AlignLeft | Qt::AlignVCenter, this)),
      detail_(new FittedText(QFont::Normal, Qt::AlignLeft | Qt::AlignTop, this)),
      button_(makeButton(QString())) {
    headline_->setObjectName("headline");
    detail_->setObjectName("detail");
    button_->setParent(this);
    connect(button_, &QPushButton::clicked, this, &RaceBanner::act);
}

void RaceBanner::place(const QRect& area, int letter) {
    letter_ = letter;
    setGeometry(area);
    QFont large = font();
    large.setBold(true);
    large.setPixelSize(qRound(letter * 0.9));
    button_->setFont(large);
    arrange();
}

void RaceBanner::arrange() {
    QRect words = rect().adjusted(14, 3, -12, -3);
    const QSize size(button_->sizeHint().width() + letter_, qRound(letter_ * 2.2));
    button_->setGeometry(
        {QPoint(words.right() - size.width(), (height() - size.height()) / 2), size});
    if (!button_->isHidden()) words.setRight(button_->x() - 10);
    const int split = qRound(letter_ * 1.7);
    headline_->place(words.adjusted(0, 0, 0, split - words.height()), 1.2 * letter_);
    detail_->place(words.adjusted(0, split, 0, 0), 0.9 * letter_);
    update();
}

void RaceBanner::refresh() {
    const QString question = toQt(askWhoWins(*race_.puzzle()));
    if (!race_.trouble().isEmpty())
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
        setWords(toQt(race_.announcement().headline), toQt(race_.announcement().detail));
    else if (race_.position() == 0 && !race_.playing())
        setWords(question,
                 tr("Make your prediction, start the race, and see whether you are right."),
                 tr("Start the race"));
    else
        setWords(question, commentary());
}

QString RaceBanner::commentary() const {
    if (race_.speedingUp())
        return tr("The race is speeding up, but every search still explores at the same rate.");
    if (!race_.lanes().empty() && race_.lanes().front().trace)
        return tr(
            "Every search explores at the same rate. The bars show how much work each has done.");
    return tr("Every search explores at the same rate. Each brick in a pile stands for %1.")
        .arg(toQt(sayStates(*race_.puzzle(), 1)));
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
    // The button is about to go, and Space should then pause the race.
    if (button_->hasFocus()) parentWidget()->setFocus();
    if (race_.slow()) return race_.cancel();
    if (!race_.trouble().isEmpty()) return race_.prepare();
    race_.togglePlaying();
}

void RaceBanner::paintEvent(QPaintEvent* /*event*/) {
    const QColor colour = !race_.over()                       ? theme().accent
                          : race_.standings().winners.empty() ? theme().warning
                                                              : inHandColour();
    paintCard(blend(theme().card, colour, race_.over() ? 0.18 : 0.08),
              blend(theme().card, colour, 0.5));
}

} // namespace statewalk::gui
