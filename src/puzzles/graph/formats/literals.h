#pragma once

#include "puzzles/graph/formats/list_lines.h"

namespace statewalk::graph {

/// A value as Python or JSON writes it.
struct Literal {
    /// A word is a number or a bare name, such as None. A tuple and a set are lists too.
    enum class Kind { Word, Quoted, List, Dictionary };

    Kind kind = Kind::Word;
    int line = 0;
    std::string text;           ///< for a list or a dictionary, the function that it was given to
    std::vector<Literal> items; ///< for a dictionary, each key and then its value

    [[nodiscard]] bool isSingle() const { return kind == Kind::Word || kind == Kind::Quoted; }
    [[nodiscard]] bool isList() const { return kind == Kind::List; }
    [[nodiscard]] bool isDictionary() const { return kind == Kind::Dictionary; }
    [[nodiscard]] bool isNumber() const;
    /// Whether it is None or null.
    [[nodiscard]] bool isNothing() const;
    /// The name of a node. A tuple such as (0, 1) is a name too. Throws InputError.
    [[nodiscard]] std::string asName() const;

    /// Calls `visit` with each key of a dictionary and its value.
    void forEachEntry(const auto& visit) const {
        for (std::size_t key = 0; key + 1 < items.size(); key += 2)
            visit(items[key], items[key + 1]);
    }
};

/// A value with the name of its variable, which may be empty.
struct Assignment {
    std::string name;
    Literal value;
};

/// Reads a text that holds only values and assignments. Throws InputError for any other code.
std::vector<Assignment> readAssignments(Line code);

} // namespace statewalk::graph
