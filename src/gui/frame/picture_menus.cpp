#include "gui/frame/picture_menus.h"

#include "gui/board/board_view.h"
#include "gui/compare/race_track.h"
#include "gui/frame/view_stack.h"
#include "gui/search/tree_view.h"
#include "gui/widgets/controls.h"
#include "gui/widgets/file_dialogs.h"
#include "paint/theme.h"
#include "text/input_error.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QPointer>

namespace statewalk::gui {
namespace {

print::Figure figureOf(QWidget* widget) {
    if (const auto* board = qobject_cast<BoardView*>(widget))
        return print::boardFigure(board->picture());
    const auto* tree = qobject_cast<TreeView*>(widget);
    if (const auto whole = tree ? tree->wholeTree() : std::nullopt) return *whole;
    const int caption = 2 * widget->fontMetrics().height();
    return {widget->size() + QSize(0, caption),
            [caption, shown = QPointer(widget)](QPainter& painter) {
                if (!shown) return;
                painter.setPen(theme().text);
                painter.drawText(QRect(0, 0, shown->width(), caption), Qt::AlignCenter,
                                 pictureTitleOf(shown));
                // A race is made of its children. Those of other pictures are only buttons.
                QWidget::RenderFlags parts;
                parts.setFlag(QWidget::DrawChildren, qobject_cast<RaceTrack*>(shown) != nullptr);
                shown->render(&painter, {0, caption}, {}, parts);
            }};
}

} // namespace

PictureMenus::PictureMenus(const PlaySession& session, const Actions& actions,
                           const ViewStack& views, QWidget* window)
    : session_(session), views_(views), window_(window) {
    const auto fillWhenShown = [this](QMenu* menu, void (PictureMenus::*use)(const Maker&)) {
        connect(menu, &QMenu::aboutToShow, this, [=, this] {
            menu->clear();
            for (const auto& picture : pictures())
                menu->addAction(picture.first, this, [=, this] { (this->*use)(picture.second); });
        });
    };
    fillWhenShown(actions.picturesToCopy, &PictureMenus::copy);
    fillWhenShown(actions.picturesToSave, &PictureMenus::save);
    connect(actions.copyPicture, &QAction::triggered, this,
            [this] { copy(pictures().front().second); });
}

QList<std::pair<QString, PictureMenus::Maker>> PictureMenus::pictures() const {
    QWidgetList widgets = views_.current().pictures();
    std::ranges::sort(widgets, std::greater(),
                      [](const QWidget* widget) { return widget->width() * widget->height(); });
    QList<std::pair<QString, Maker>> all;
    for (QWidget* widget : std::as_const(widgets))
        all.append({pictureTitleOf(widget), [widget] { return figureOf(widget); }});
    all.append({tr("The moves, as a strip of boards"), [this] {
                    return print::stripFigure(session_.puzzle(), session_.timeline().path());
                }});
    return all;
}

std::optional<print::Figure> PictureMenus::made(const Maker& make) {
    try {
        return make();
    } catch (const InputError& error) {
        showWarning(window_, error.what());
        return {};
    }
}

void PictureMenus::copy(const Maker& make) {
    if (const auto figure = made(make))
        QApplication::clipboard()->setImage(print::toImage(*figure));
}

void PictureMenus::save(const Maker& make) {
    if (const auto figure = made(make))
        askForFileToSave(window_, "picture.png", tr("PNG pictures (*.png);;PDF files (*.pdf)"),
                         [figure](const QString& path) { print::saveFigure(*figure, path); });
}

} // namespace statewalk::gui
