#pragma once

#include "gui/view/actions.h"
#include "print/figure.h"
#include "session/play_session.h"

namespace statewalk::gui {

class ViewStack;

/// Copies and saves whichever boards, trees, graphs and charts are in sight, and the moves as a
/// strip.
class PictureMenus : public QObject {
    Q_OBJECT
public:
    PictureMenus(const PlaySession& session, const Actions& actions, const ViewStack& views,
                 QWidget* window);

private:
    using Maker = std::function<print::Figure()>;

    /// The largest first, and the strip last.
    [[nodiscard]] QList<std::pair<QString, Maker>> pictures() const;
    void copy(const Maker& make);
    void save(const Maker& make);
    [[nodiscard]] std::optional<print::Figure> made(const Maker& make);

    const PlaySession& session_;
    const ViewStack& views_;
    QWidget* window_;
};

} // namespace statewalk::gui
