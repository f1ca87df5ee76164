#pragma once

#include "prompt/look.h"

namespace statewalk::prompt {

/// Keeps a terminal in step with a timeline that may run, jump or change at any moment.
class Mirror {
public:
    Mirror() = default;
    explicit Mirror(Look look) : look_(look) {}

    /// The bytes that bring the screen from what it last showed to the moment when `step` moves
    /// are done, and `fraction` of the next. `revision` must change whenever the path does.
    std::string show(const PuzzlePtr& puzzle, const Path& path, int revision, int step,
                     double fraction);

    /// Whether the last bytes drew everything afresh, so that earlier ones may be dropped.
    [[nodiscard]] bool redrew() const { return redrew_; }

    /// Makes the next call draw everything afresh.
    void reset() { puzzle_ = nullptr; }

private:
    /// A state's picture, and then the first few frames of a step from it.
    struct Shot {
        int step = 0;
        State state;
        int frames = 0;
        Step next; ///< counts only once a frame of it is shown
    };

    /// What stands above and below the picture.
    struct Captions {
        std::string moveList;
        std::string waitingFor;

        friend bool operator==(const Captions&, const Captions&) = default;
    };

    Shot shotAt(const Path& path, int step, double fraction);
    [[nodiscard]] Captions captionsAt(const Path& path, const Shot& shot) const;
    [[nodiscard]] bool leadsTo(const Path& path, const Shot& target) const;
    std::string playTo(const Path& path, const Shot& target);
    const std::vector<std::string>& framesOf(State before, const Step& step);

    Look look_ = Look::Original;
    PuzzlePtr puzzle_;
    std::unique_ptr<Storyboard> storyboard_;
    int revision_ = 0;
    Captions captions_;
    Shot shown_;
    bool redrew_ = false;

    std::optional<std::pair<State, Step>> filmed_; ///< the move that `frames_` shows
    std::vector<std::string> frames_;
};

} // namespace statewalk::prompt
