#include "gui/frame/puzzle_rail.h"

#include "gui/look/icons.h"
#include "gui/widgets/controls.h"
#include "model/stage.h"
#include "paint/sprite_painter.h"
#include "puzzles/catalog.h"

#include <QBoxLayout>
#include <QToolButton>

namespace statewalk::gui {
namespace {

QIcon portraitOf(const PuzzleKind& kind) {
    if (kind.writtenInProlog) return ownRulesIcon(); // its puzzle would start Prolog
    const PuzzlePtr puzzle = kind.make(kind.examples.front().setup);
    // A puzzle with many goals starts bare, so one of its goals says more.
    const auto solution = puzzle->nextSolution({}, {});
    Picture picture = solution ? puzzle->stage()->miniature(solution->end())
                               : puzzle->stage()->picture(Moment::still(puzzle->start()));
    if (picture.sprites.front().shape == cardShape) // a plain puzzle has only its text to show
        picture = puzzle->stage()->miniature(puzzle->start());
    for (Sprite& sprite : picture.sprites) {
        if (sprite.shape != cardShape) sprite.label.clear(); // too small to read
        sprite.home = false;
    }
    return paintedIcon([picture](QPainter& painter, const QRectF& area, QIcon::Mode) {
        paintPicture(painter, picture, area);
    });
}

} // namespace

void PuzzleRail::attach(PlaySession& session) {
    session_ = &session;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (int index = 0; const PuzzleKind& kind : catalog()) {
        auto* button = new QToolButton;
        button->setText(toQt(kind.title));
        button->setIcon(portraitOf(kind));
        button->setIconSize({54, 42});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        button->setCheckable(true);
        buttons_.addButton(button, index++);
        button->setFocusPolicy(Qt::TabFocus);
        column->addWidget(button);
    }
    column->addStretch();
    connect(&buttons_, &QButtonGroup::idClicked, this,
            [this](int index) { session_->switchTo(catalog().at(index)); });
    connect(&session, &PlaySession::puzzleChanged, this, &PuzzleRail::refresh);
    refresh();
}

void PuzzleRail::refresh() {
    const PuzzleKind& kind = findKind(session_->puzzle()->kindName());
    buttons_.button(static_cast<int>(&kind - catalog().data()))->setChecked(true);
}

} // namespace statewalk::gui
