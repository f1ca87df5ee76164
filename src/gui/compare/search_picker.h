#pragma once

#include "analysis/search_config.h"

#include <QPushButton>

class QGridLayout;

namespace statewalk::gui {

/// A button that drops down a tick box for each algorithm and heuristic that suits the puzzle.
class SearchPicker : public QPushButton {
    Q_OBJECT
public:
    SearchPicker();

    /// Offers the choices that suit a puzzle. The ticks are kept unless the kind of puzzle changes.
    void setPuzzle(const Puzzle& puzzle);
    [[nodiscard]] Names algorithmNames() const { return algorithms_.chosen(); }
    [[nodiscard]] Names heuristicNames() const { return heuristics_.chosen(); }

signals:
    void changed();

private:
    /// The names that one group of tick boxes offers, and those that are ticked.
    struct Group {
        Names offered;
        Names ticked;

        [[nodiscard]] Names chosen() const;
    };

    void dropDown();
    void addBox(QGridLayout& grid, Group& group, const std::string& name, const std::string& title,
                const std::string& meaning);

    std::vector<Heuristic> described_;
    std::string kind_;
    Group algorithms_;
    Group heuristics_;
};

} // namespace statewalk::gui
