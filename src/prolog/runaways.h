#pragma once

#include "prolog/program.h"

namespace statewalk::prolog {

/// Like Program::ask(), but if the rules run away, the error names the line at which they were
/// busy. The request has no full stop. `terms` is whatever must be sent after it.
Reply askAndLocate(const Program& program, const std::string& request,
                   const std::string& terms = {});

/// The error, placed at the line that a "busy" record names. An empty record names no line.
SourceFault placeRunaway(const Runaway& runaway, const Record& busy);

} // namespace statewalk::prolog
