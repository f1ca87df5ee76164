#pragma once

#include "model/path.h"

#include <optional>
#include <string>
#include <string_view>

namespace statewalk {

/// How a puzzle's states and moves are written in files and in the console.
class Notation {
public:
    virtual ~Notation() = default;

    /// The state as one line of text, which is different for every state.
    [[nodiscard]] virtual std::string writeState(State state) const = 0;
    [[nodiscard]] virtual std::string writeMove(Move move) const = 0;
    /// Reads a list of moves, whether or not they are legal. Throws InputError.
    [[nodiscard]] virtual std::vector<Move> readMoves(std::string_view text) const = 0;
    /// Whether writeState() gives a short name, such as a town's. Sentences about a search then use
    /// that name, and not a node's number.
    [[nodiscard]] virtual bool statesHaveNames() const { return false; }
    /// The state drawn with characters. Every line ends with a line break.
    [[nodiscard]] virtual std::string textPicture(State state) const {
        return writeState(state) + '\n';
    }

    /// The move that somebody meant, if they follow another common way of naming moves. Empty for a
    /// puzzle that has only one way.
    [[nodiscard]] virtual std::optional<Move> misread(Move /*move*/) const { return {}; }
    /// What to tell a pupil whose answer works only when every move is taken as misread() gives it.
    [[nodiscard]] virtual std::string explainMisreading() const;

    /// The moves of a path as one list: "[left,up]".
    [[nodiscard]] std::string writeMoves(const Path& path) const;
};

} // namespace statewalk
