#pragma once

#include "prolog/program.h"

namespace statewalk::prolog {

/// Puts a "syntax" record into a beginner's words. Prolog says "operator expected" for most slips,
/// so this looks at the text of the clause to tell which slip it is.
SourceFault describeSyntaxError(const Record& record, const Source& source);

} // namespace statewalk::prolog
