#include "session/playable.h"

namespace statewalk {

bool Playable::keptForLater(std::function<void()> command) {
    if (waiting()) keptCommands_.push_back(std::move(command));
    return waiting();
}

void Playable::obeyKeptCommands() {
    for (const auto& command : std::exchange(keptCommands_, {}))
        command();
}

} // namespace statewalk
