#pragma once

#include "prolog/program.h"

#include <span>

namespace statewalk::prolog {

/// Asks about many states in one request, which is many times as fast as a request for each.
///
/// `question` is the request without its last argument, the count: "expand(" or "estimate(h,".
/// The result holds the records for each state. Only the first state is sure to be answered, and
/// only a fault in that one is thrown, since nobody may ever need the others.
std::vector<Reply> askAboutEach(const Program& program, const std::string& question,
                                std::span<const std::string> states);

/// The same, but a second engine takes the later half of the states, so that both cores are used.
std::vector<Reply> askTwoEngines(const Program& program, const std::string& question,
                                 std::span<const std::string> states);

} // namespace statewalk::prolog
