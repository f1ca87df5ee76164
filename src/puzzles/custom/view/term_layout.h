#pragma once

#include "puzzles/custom/view/drawing.h"

#include <map>
#include <set>

namespace statewalk::custom {

/// Draws a state from its term alone: words and numbers as tiles, and whatever holds them as trays.
/// It learns from some of the puzzle's states what stays the same, so that all are drawn alike.
class TermLayout {
public:
    explicit TermLayout(const std::vector<prolog::Term>& samples);

    /// A tile is 1 high. It is empty for a term that is too large to draw.
    [[nodiscard]] Drawing draw(const prolog::Term& state) const;

private:
    /// A part of a drawing, with its top left corner at the origin.
    struct Block {
        Point size;
        Drawing shapes;

        void add(Block part, Point corner);
    };

    /// What the samples have at one place in the term, such as "the second item of the list".
    struct Place {
        std::set<std::size_t> lengths;
        std::set<std::string> names;
        int letters = 0; ///< of the longest word or number
    };

    void study(const prolog::Term& term, const std::string& path, std::map<std::string, int>& seen);
    [[nodiscard]] const Place& placeAt(const std::string& path) const;
    [[nodiscard]] Block blockOf(const prolog::Term& term, const std::string& path) const;
    [[nodiscard]] Block tile(const std::string& word, const std::string& path, int letters) const;
    [[nodiscard]] Block table(const prolog::Term& term, const std::string& path) const;
    [[nodiscard]] Block rows(const prolog::Term& term, const std::string& path) const;
    static Block onTray(Block content, const std::string& path, const std::string& heading);

    std::map<std::string, Place> places_;
    /// The words and numbers that every sample has exactly once. These slide from place to place.
    std::set<std::string> pieces_;
    std::map<std::string, int> colours_;
};

} // namespace statewalk::custom
