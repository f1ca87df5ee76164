#include "gui/compare/pick_button.h"

#include "gui/compare/fitted_text.h"
#include "paint/theme.h"

#include <QPainter>

namespace statewalk::gui {

PickButton::PickButton(Race& race, std::size_t lane, QWidget* parent)
    : QPushButton(parent), race_(race), lane_(lane) {
    setObjectName("pick");
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("Predict that this search will win (key %1)").arg(lane + 1));
}

void PickButton::refresh() {
    const bool open = race_.beforeStart();
    if (!open && hasFocus()) parentWidget()->parentWidget()->setFocus(); // so that Space pauses
    setChecked(race_.pick() == lane_);
    setText(isChecked() ? tr("Your pick") : tr("Pick this one"));
    setEnabled(open);
    setVisible(open || isChecked());
}

void PickButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF pill = QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5);
    painter.setPen(QPen(hasFocus() ? theme().accent : theme().text, hasFocus() ? 3 : 1.5));
    painter.setBrush(isChecked() ? theme().text
                                 : blend(theme().card, theme().text, underMouse() ? 0.12 : 0));
    const double radius = std::min(pill.height() / 2, pill.width() / 6);
    painter.drawRoundedRect(pill, radius, radius);
    QFont letters = font();
    letters.setBold(true);
    letters.setPixelSize(std::max(1, std::min(qRound(height() * 0.56), width() / 5)));
    painter.setFont(letters);
    painter.setPen(isChecked() ? theme().card : theme().text);
    drawFitted(painter, rect().adjusted(6, 0, -6, 0), Qt::AlignCenter, text());
}

} // namespace statewalk::gui
