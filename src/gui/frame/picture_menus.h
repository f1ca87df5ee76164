#pragma once

#include "gui/view/actions.h"
#include "print/figure.h"
#include "session/play_session.h"

namespace statewalk::gui {

class ViewStack;

/// The menus that copy and save pictures: the boards, trees, graphs and charts in sight, and a
/// strip of the moves.
class PictureMenus : public QObject {
    Q_OBJECT
public:
    PictureMenus(const PlaySession& session, const Actions& actions, const ViewStack& views,
                 QWidget* window);

private:
    using Maker = std::function<print::Figure()>;

    /// The pictures on offer, with their titles. The largest comes first, and the strip of moves
    /// last.
    [[nodiscard]] QList<std::pair<QString, Maker>> pictures() const;
    void copy(const Maker& make);
    void save(const Maker& make);
    [[nodiscard]] std::optional<print::Figure> made(const Maker& make);

    const PlaySession& session_;
    const ViewStack& views_;
    QWidget* window_;
};

} // namespace statewalk::gui
