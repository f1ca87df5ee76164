#pragma once

#include "analysis/search_config.h"

#include <QPushButton>

class QGridLayout;

namespace statewalk::gui {

/// A button that drops down a tick box for each algorithm and heuristic that suits the puzzle.
class SearchPicker : public QPushButton {
    Q_OBJECT
public:
    explicit SearchPicker(QAction& writeHeuristic);

    /// Offers the choices that suit a puzzle.
    void setPuzzle(const Puzzle& puzzle);
    /// Ticks the searches of the race, and no others. Until they change, the pupil's ticks stay.
    void setRacers(const Puzzle& puzzle, const std::vector<SearchConfig>& racers);
    /// The racers, or once the pupil has changed a tick, each algorithm with each heuristic.
    [[nodiscard]] std::vector<SearchConfig> chosen(const Puzzle& puzzle,
                                                   const SearchRules& rules) const;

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

    QAction& writeHeuristic_;
    std::vector<Heuristic> described_;
    std::string kind_;
    std::vector<SearchConfig> racers_;
    bool ticksChanged_ = false;
    Group algorithms_;
    Group heuristics_;
};

} // namespace statewalk::gui
