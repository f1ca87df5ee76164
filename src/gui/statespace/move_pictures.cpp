#include "gui/statespace/move_pictures.h"

#include "gui/statespace/move_table.h"
#include "gui/statespace/route_marks.h"
#include "gui/widgets/controls.h"

#include <QPainter>

namespace statewalk::gui {

void MovePictures::setPuzzle(PuzzlePtr puzzle) {
    puzzle_ = std::move(puzzle);
    miniature_ = std::make_unique<Miniature>(puzzle_->stage());
}

int MovePictures::rowHeight(const QFontMetrics& words) const {
    const bool wide = miniature_ && miniature_->aspect(puzzle_->start()) > 1.3;
    return qRound(words.height() * (wide ? 3.5 : 4.6));
}

void MovePictures::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    const auto [before, step] = model_.fact(index.row());
    const bool chosen = option.state.testFlag(QStyle::State_Selected);
    painter->save();
    if (chosen)
        painter->fillRect(option.rect, blend(theme().card, theme().accent, 0.34));
    else if (const QVariant light = index.data(Qt::BackgroundRole); light.isValid())
        painter->fillRect(option.rect, light.value<QColor>());
    painter->setPen(theme().line);
    painter->drawLine(option.rect.bottomLeft(), option.rect.bottomRight());
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setFont(option.font);
    painter->setPen(theme().text);
    const QRectF inside = QRectF(option.rect).adjusted(5, 5, -5, -5);
    if (index.column() == AllMovesModel::Cost) {
        painter->drawText(inside, Qt::AlignCenter, index.data().toString());
    } else if (index.column() == AllMovesModel::Written) {
        const QString words = toQt(puzzle_->describeMove(before, step.move));
        const QRectF room = inside.adjusted(0, -4, 0, -7);
        // A move in Prolog may be one long word.
        const bool fits =
            painter->boundingRect(room, Qt::TextWordWrap, words).width() <= room.width();
        painter->drawText(room, Qt::AlignCenter | (fits ? Qt::TextWordWrap : Qt::TextWrapAnywhere),
                          words);
        const QPointF middle(inside.center().x(), inside.bottom() - 3);
        QList<QLineF> arrow{{middle - QPointF(24, 0), middle + QPointF(24, 0)}};
        addArrowhead(arrow, QLineF(arrow.first()), 8);
        painter->setPen(QPen(theme().accent, 2, Qt::SolidLine, Qt::RoundCap));
        painter->drawLines(arrow);
    } else {
        miniature_->paint(*painter, index.column() == AllMovesModel::Before ? before : step.state,
                          inside);
    }
    painter->restore();
}

} // namespace statewalk::gui
