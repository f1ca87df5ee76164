#pragma once

#include "gui/game/game.h"

#include <QButtonGroup>
#include <QWidget>

#include <map>

namespace statewalk::gui {

/// A button for each puzzle of the catalog. Going back to one finds it as it was left.
class PuzzleRail : public QWidget {
    Q_OBJECT
public:
    explicit PuzzleRail(Game& game, QWidget* parent = nullptr);

private:
    void choose(int index);
    void refresh();

    Game& game_;
    QButtonGroup buttons_;
    std::map<std::string, Round> left_;
};

} // namespace statewalk::gui
