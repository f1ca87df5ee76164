#pragma once

#include "model/idea.h"
#include "model/picture.h"
#include "model/puzzle.h"

#include <optional>

namespace statewalk {

/// A sprite that the pupil has picked up or is dragging.
struct Grip {
    int sprite = 0;
    std::optional<Point> dragged; ///< how far it has been dragged; empty if it was only picked up
    /// Where the start or the goal of a map is being held. The pen that draws walls has no place.
    std::optional<Point> at;
};

/// A state that a search has reached, and its status in that search.
struct Reached {
    State state;
    Role role = Role::Unborn;
    float distance = 0; ///< from 0 at the start, to 1 at the furthest that the search will get
};

/// The states that a search has reached, oldest first. A later entry for a state outranks an
/// earlier one.
using ReachedStates = std::vector<Reached>;

/// What a search knows about one state, for a map to write beside it.
struct Finding {
    State state;
    std::optional<State> parent;
    bool backward = false; ///< it was reached from the goal, so its move leads to the parent
    std::string order;     ///< its places in the order of expansion, such as "3" or "3, 5"
    std::string g;
    std::string f;
    bool weighted = false; ///< f is not simply g + h
    bool solved = false;   ///< it is a goal at which the search ended, so it was not explored
};

/// The most letters that a search will ever write for each part of a finding, so that a map can
/// keep room for it from the first step. It is 0 for a figure that the algorithm does not use.
struct FindingWidths {
    int order = 0;
    int g = 0;
    int f = 0;

    friend bool operator==(const FindingWidths&, const FindingWidths&) = default;
};

/// Everything that decides what the board shows.
struct Moment {
    State from;
    State to;
    double fraction = 0;
    std::optional<Grip> grip;
    std::optional<Move> hint;
    bool editing = false;
    int tool = 0;                      ///< the chosen tool in the editor
    std::shared_ptr<const Path> route; ///< the play session's whole path, to draw on a map
    int movesWalked = 0;               ///< how many moves of `route` come before `from`
    /// The states that a search has reached. It is set only while a search is shown on a map.
    std::shared_ptr<const ReachedStates> flood;
    /// The changes to the reached states since `flood` was made, followed by the solution from
    /// start to goal. A long list is slow to make, so the same `flood` serves for many steps.
    ReachedStates ripples;
    /// The name of the heuristic that the search on show uses; an empty name if it uses none.
    /// A map shows this h and no other. Not set where no search is on show.
    std::optional<std::string> heuristic;
    bool onPaper = false; ///< the picture will be printed, so it needs nothing to click
    /// These two are set only while a search is shown on a stage that showsFindings().
    std::vector<Finding> findings;
    FindingWidths findingWidths;
    std::string idea; ///< the name of one of the stage's ideas(), to draw over the board
    /// At a dead end, the last state on the pupil's path from which the goal can be reached.
    std::optional<State> wayBackTo;
    /// The size in pixels of the pane that will show the picture. A stage that fillsPane() lays
    /// itself out for it. It is not set for a picture that is printed or saved.
    std::optional<Point> pane;
    bool keyboardUsed = false; ///< the pupil has pressed a key on the board

    static Moment still(State state) { return {.from = state, .to = state}; }
};

/// A click, drag or key press that the pupil makes on the board.
struct Gesture {
    enum class Kind { Click, Drop, Stroke, Arrow, Digit };

    Kind kind = Kind::Click;
    /// Where the pupil clicked or dropped. For an arrow key, it is the key's direction.
    Point point;
    int digit = 0;
    std::optional<Grip> grip; ///< the sprite that the pupil was already holding
    int tool = 0;
    /// For a stroke, the start of the short straight piece that ends at `point`.
    Point strokeFrom;
    /// It is made on a map that shows a search, where there are no tools. A click then only asks
    /// what would be gripped, and a stroke drags that. An arrow asks for the place that lies next
    /// to `strokeFrom`, or for the start if it has no direction.
    bool onSearch = false;
    double slack = 0; ///< how far the pointer may miss something that is tiny on the screen
    /// For a stroke that leads the walker, the state before the last move.
    std::optional<State> cameFrom;
};

/// Lines through points, on a grid of 24 by 24.
using LineDrawing = std::vector<std::vector<Point>>;

/// One of the ways of drawing on a map.
struct Tool {
    std::string title;
    std::string help;
    bool strokes =
        false; ///< it paints as the mouse moves, instead of clicking and dragging sprites
    LineDrawing icon;
};

/// A text on a map, such as a name or a cost, that the user may now type where it stands.
struct Question {
    std::string text;
    std::string suggestion;
    std::function<PuzzlePtr(const std::string&)> answer; ///< throws InputError
    Area place;
    /// The question that Tab leads to. It is given the puzzle as the answer has left it.
    std::function<Question(const Puzzle&)> next;
};

/// An invitation to watch the search that suits a puzzle best.
struct FeaturedSearch {
    std::string algorithm;
    std::string invitation; ///< "See it backtrack"
    bool withTable = false; ///< it is small enough to trace by hand, so Compare lists its order
};

/// A puzzle's response to a gesture: moves to make, an edit, a question or a refusal.
struct Reaction {
    std::vector<Move> moves;
    /// How many of the moves the pupil has already shown by lifting or dragging. It may be a
    /// fraction. The animation starts from there.
    double headStart = 0;
    /// A state that is reached without a move, by editing or by taking moves back.
    std::optional<State> edited;
    PuzzlePtr redrawn; ///< the new puzzle, after an edit to its map
    std::optional<Question> question;
    std::optional<Grip> grip; ///< the sprite that the pupil is holding now
    /// Why the gesture is not allowed. Empty if it is allowed.
    std::string refusal;
    std::string whatNext; ///< tells the pupil how to finish a move that is incomplete
    /// The sprite that passes through `detour` on the way to its place.
    std::optional<int> detouring;
    std::vector<Point> detour;
    /// A stage for `redrawn` that keeps this one's layout, so that nothing shifts during a drag.
    std::shared_ptr<const Stage> steadyStage;
    std::optional<Area> pointedAt; ///< the answer to an arrow on a search; `whatNext` names it
};

/// How a puzzle looks in the window, and what clicks and keys mean there.
class Stage {
public:
    virtual ~Stage() = default;

    [[nodiscard]] virtual Picture picture(const Moment& moment) const = 0;
    /// A small picture of a state, for a node of a search tree.
    [[nodiscard]] virtual Picture miniature(State state) const {
        Picture small = picture(Moment::still(state));
        for (Sprite& sprite : small.sprites)
            sprite.home = false;
        return small;
    }
    [[nodiscard]] virtual Reaction play(State state, const Gesture& gesture) const = 0;
    [[nodiscard]] virtual Reaction edit(State state, const Gesture& gesture) const = 0;

    /// Whether the picture is a map with a place for every state. A search is then shown spreading
    /// over it, and on paper it gets more room and needs no second picture for the goal.
    [[nodiscard]] virtual bool showsEveryState() const { return false; }
    /// Whether the map has room for what a search knows about each state.
    [[nodiscard]] virtual bool showsFindings() const { return false; }
    /// Whether the picture takes the shape of Moment::pane.
    [[nodiscard]] virtual bool fillsPane() const { return false; }
    /// What the editor says while the map has nothing on it yet. Empty once it has.
    [[nodiscard]] virtual std::string invitationToDraw() const { return {}; }
    /// The editor's tools, for a puzzle whose map people can draw.
    [[nodiscard]] virtual std::vector<Tool> tools() const { return {}; }
    /// The puzzle's featured search, if it has one. The Search view then opens on the board rather
    /// than on the tree.
    [[nodiscard]] virtual std::optional<FeaturedSearch> showpiece() const { return {}; }

    /// A note for a map that prints h, which says why the estimates are left out or may mislead.
    /// Returns an empty string if no note is needed. `heuristic` is as in Moment::heuristic.
    [[nodiscard]] virtual std::string
    noteOnEstimates(const std::optional<std::string>& /*heuristic*/) const {
        return {};
    }

    /// The ideas that picture() can draw.
    [[nodiscard]] virtual std::vector<Idea> ideas() const { return {}; }
    /// Why an idea cannot be drawn for this state. Empty if it can.
    [[nodiscard]] virtual std::string whyNotDrawn(const Idea& /*idea*/, State /*state*/) const {
        return {};
    }
    /// What follows from an idea for this state. It may be empty.
    [[nodiscard]] virtual std::string conclusion(const Idea& /*idea*/, State /*state*/) const {
        return {};
    }

    /// Whether a pupil's score also counts the moves that were taken back. This suits a puzzle
    /// whose solutions are all equally long.
    [[nodiscard]] virtual bool scoresEveryTry() const { return false; }

    [[nodiscard]] virtual std::string howToPlay() const = 0;
    [[nodiscard]] virtual std::string howToEdit() const = 0;
    [[nodiscard]] virtual double secondsPerMove() const = 0;
};

} // namespace statewalk
