#pragma once

#include <map>
#include <string>

namespace statewalk {

/// A problem in words, as a command line, a dialog or a saved file gives it.
/// Whatever is left empty takes the puzzle's default.
struct Setup {
    std::string kind; ///< "tiles", "hanoi"
    std::string start;
    std::string goal;
    std::map<std::string, std::string> options; ///< such as {"rings", "4"}

    std::string source; ///< the map, for a puzzle that has one: the text of a maze or a graph

    friend bool operator==(const Setup&, const Setup&) = default;
};

} // namespace statewalk
