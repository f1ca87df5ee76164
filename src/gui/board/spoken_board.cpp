#include "gui/board/spoken_board.h"

#include "gui/board/board_view.h"
#include "paint/sprite_painter.h"

#include <ranges>

namespace statewalk::gui {
namespace {

auto spokenSprites(const BoardView& view) {
    return view.picture().sprites |
           std::views::filter([](const Sprite& sprite) { return !sprite.spoken.empty(); });
}

/// Whichever piece has this place in the picture just now.
class SpokenPiece : public QAccessibleInterface {
public:
    SpokenPiece(BoardView* view, int index) : view_(view), index_(index) {}

    bool isValid() const override { return true; }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return parent()->window(); }
    QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(view_);
    }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Graphic; }
    QAccessible::State state() const override { return {}; }
    void setText(QAccessible::Text /*which*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text which) const override {
        return which == QAccessible::Name ? QString::fromStdString(sprite().spoken) : QString();
    }

    QRect rect() const override {
        const Sprite piece = sprite();
        const QRect inView =
            view_->mapFromScene(paintedArea(piece).translated(toQt(piece.centre))).boundingRect();
        return inView.translated(view_->viewport()->mapToGlobal(QPoint()));
    }

private:
    [[nodiscard]] Sprite sprite() const {
        auto rest = spokenSprites(*view_) | std::views::drop(index_);
        return rest.empty() ? Sprite() : rest.front();
    }

    BoardView* view_;
    int index_;
};

QAccessibleInterface* makeSpokenBoard(const QString& /*className*/, QObject* object) {
    auto* view = qobject_cast<BoardView*>(object);
    return view ? new SpokenBoard(view) : nullptr;
}

} // namespace

void SpokenBoard::install() {
    QAccessible::installFactory(makeSpokenBoard);
}

SpokenBoard::SpokenBoard(BoardView* view)
    : QAccessibleWidget(view, QAccessible::Canvas), view_(view) {}

SpokenBoard::~SpokenBoard() {
    for (const QAccessible::Id piece : std::as_const(pieces_))
        QAccessible::deleteAccessibleInterface(piece);
}

int SpokenBoard::childCount() const {
    return static_cast<int>(std::ranges::distance(spokenSprites(*view_)));
}

QAccessibleInterface* SpokenBoard::child(int index) const {
    if (index < 0 || index >= childCount()) return nullptr;
    while (pieces_.size() <= index)
        pieces_ << QAccessible::registerAccessibleInterface(
            new SpokenPiece(view_, static_cast<int>(pieces_.size())));
    return QAccessible::accessibleInterface(pieces_[index]);
}

int SpokenBoard::indexOfChild(const QAccessibleInterface* piece) const {
    const auto found = std::ranges::find(pieces_, piece, &QAccessible::accessibleInterface);
    return found == pieces_.end() ? -1 : static_cast<int>(found - pieces_.begin());
}

} // namespace statewalk::gui
