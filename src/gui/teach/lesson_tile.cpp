#include "gui/teach/lesson_tile.h"

#include "gui/teach/progress_marks.h"
#include "gui/widgets/controls.h"
#include "paint/sprite_painter.h"
#include "paint/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>

namespace statewalk::gui {
namespace {

constexpr int coverHeight = 145;
constexpr int tileMargin = 12;
constexpr int markSize = 24;

} // namespace

LessonTile::LessonTile(LessonCover cover) : cover_(std::move(cover)) {
    QLabel* title = makeHeading(cover_.title, 1.15);
    title->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(tileMargin, coverHeight + 8, tileMargin, markSize + 16);
    column->setSpacing(3);
    for (QLabel* label : {title, makeWrappingLabel(cover_.about)}) {
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        label->setMinimumWidth(1); // a very long word must not widen its column
        column->addWidget(label);
    }
    column->addStretch();
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(cover_.title);
    reload();
}

void LessonTile::reload() {
    record_ = LessonRecord::load(cover_.path);
    setAccessibleDescription(progressInWords() + QStringLiteral(". ") + cover_.about);
    update();
}

QString LessonTile::progressInWords() const {
    if (record_.complete()) return tr("Done");
    if (record_.done.empty()) return tr("Not started");
    return tr("%1 of %2 done").arg(record_.tasksDone()).arg(record_.tasks);
}

void LessonTile::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return click();
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
        return QAbstractButton::keyPressEvent(event);
    const QRect beyond =
        geometry().translated(0, (event->key() == Qt::Key_Up ? -1 : 1) * height() / 2);
    for (LessonTile* other : parentWidget()->findChildren<LessonTile*>())
        if (other != this && other->geometry().intersects(beyond))
            other->setFocus(Qt::TabFocusReason);
}

void LessonTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool lit = hasFocus() || underMouse();
    painter.setPen(QPen(lit ? theme().accent : theme().line, hasFocus() ? 3 : 1));
    painter.setBrush(blend(theme().card, theme().accent, underMouse() ? 0.06 : 0));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 12, 12);

    const QRectF mark(tileMargin, height() - markSize - 10, markSize, markSize);
    paintProgressMark(painter, mark, record_.tasksDone(), record_.tasks);
    painter.setPen(record_.done.empty() ? theme().quietText : theme().text);
    painter.drawText(mark.adjusted(markSize + 8, 0, width(), 0), Qt::AlignVCenter,
                     progressInWords());
    paintCover(painter,
               QRectF(0, 0, width(), coverHeight).adjusted(tileMargin, tileMargin, -tileMargin, 0));
}

void LessonTile::paintCover(QPainter& painter, const QRectF& area) const {
    if (cover_.boards.empty()) return paintProlog(painter, area);
    if (cover_.boards.size() == 1) return paintPicture(painter, cover_.boards[0].picture, area);
    constexpr double boardSize = 0.8;
    const auto boxAt = [](Point place) {
        return QRectF(place.x - boardSize / 2, place.y - boardSize / 2, boardSize, boardSize);
    };
    QRectF whole;
    for (const LessonCover::Board& board : cover_.boards)
        whole |= boxAt(board.place);
    const double scale = std::min(area.width() / whole.width(), area.height() / whole.height());
    QTransform fit;
    fit.translate(area.center().x(), area.center().y()).scale(scale, scale);
    fit.translate(-whole.center().x(), -whole.center().y());
    painter.setPen(QPen(theme().accent, 2));
    for (const auto& [from, to] : cover_.lines)
        painter.drawLine(fit.map(boxAt(from).center()), fit.map(boxAt(to).center()));
    for (const LessonCover::Board& board : cover_.boards) {
        const QRectF box = fit.mapRect(boxAt(board.place));
        painter.setPen(theme().line);
        painter.setBrush(theme().card);
        painter.drawRoundedRect(box, 4, 4);
        paintPicture(painter, board.picture, box);
    }
}

void LessonTile::paintProlog(QPainter& painter, const QRectF& area) const {
    constexpr int mostLines = 10;
    painter.setPen(Qt::NoPen);
    painter.setBrush(blend(theme().card, theme().accent, 0.08));
    painter.drawRoundedRect(area, 8, 8);
    const QString lines = cover_.prolog.section('\n', 0, mostLines - 1).trimmed();
    painter.setFont(QFont(QStringLiteral("DejaVu Sans Mono"), 12));
    painter.setPen(theme().text);
    const QRectF text = painter.boundingRect(QRectF(), Qt::AlignLeft, lines);
    const QSizeF room = area.size() - QSizeF(16, 16);
    const double scale =
        std::min({room.width() / text.width(), room.height() / text.height(), 1.0});
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.drawText(text.translated(-text.center()), Qt::AlignLeft, lines);
}

} // namespace statewalk::gui
