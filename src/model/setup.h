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

    friend bool operator==(const Setup&, const Setup&) = default;
};

} // namespace statewalk
