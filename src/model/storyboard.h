#pragma once

#include "model/state.h"

#include <memory>
#include <string>
#include <vector>

namespace statewalk {

/// How a puzzle looks on an 80x24 VT100. Everything here is bytes for the terminal.
/// A puzzle draws on rows 5 to 21; the animator writes its captions above and below.
class Storyboard {
public:
    virtual ~Storyboard() = default;

    /// Draws the state on a blank screen.
    [[nodiscard]] virtual std::string draw(State state) const = 0;
    /// The frames that turn the picture of `before` into that of `step.state`.
    [[nodiscard]] virtual std::vector<std::string> frames(State before, const Step& step) const = 0;
    /// What is printed when the animation is over.
    [[nodiscard]] virtual std::string banner() const = 0;
    /// Whether this is the original program's own picture, of which no byte may change.
    [[nodiscard]] virtual bool isOriginal() const { return false; }
    /// A storyboard that fills more of the screen, for the window. Null if this one is large
    /// enough.
    [[nodiscard]] virtual std::unique_ptr<Storyboard> enlarged() const { return nullptr; }
};

} // namespace statewalk
