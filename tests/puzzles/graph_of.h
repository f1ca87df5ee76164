#pragma once

#include "puzzles/catalog.h"
#include "text/input_error.h"

#include <QStringList>

namespace statewalk::testing {

inline PuzzlePtr graphOf(const std::string& source,
                         std::map<std::string, std::string> options = {}) {
    return makePuzzle({.kind = "graph", .options = std::move(options), .source = source});
}

/// Every move from every node.
inline QString arcsOf(const Puzzle& puzzle) {
    QStringList arcs;
    puzzle.forEachState([&](State state) {
        for (const Step& step : puzzle.stepsFrom(state))
            arcs << QString::fromStdString(puzzle.writeState(state) + '>' +
                                           puzzle.writeMove(step.move) + ':') +
                        QString::number(step.cost);
        return true;
    });
    return arcs.join(' ');
}

QString complaintOf(const auto& attempt) {
    try {
        attempt();
    } catch (const InputError& error) {
        return error.what();
    }
    return "no complaint";
}

} // namespace statewalk::testing
