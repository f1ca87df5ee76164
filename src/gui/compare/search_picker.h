#pragma once

#include "analysis/search_config.h"
#include "gui/widgets/card.h"

class QScrollArea;

namespace statewalk::gui {

/// A tick box for each algorithm and heuristic that suits the puzzle.
class SearchPicker : public Card {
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

    void addBox(Group& group, const std::string& name, const std::string& title,
                const std::string& help);

    QScrollArea* area_;
    QWidget* boxes_ = nullptr;
    std::string kind_;
    Group algorithms_;
    Group heuristics_;
};

} // namespace statewalk::gui
