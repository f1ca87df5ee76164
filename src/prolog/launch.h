#pragma once

#include "text/input_error.h"

class QProcess;

namespace statewalk::prolog {

/// The most memory that one engine may hold.
constexpr int engineMegabytes = 512;

/// The error for a computer without SWI-Prolog. Its message says what to install.
class EngineMissing : public InputError {
public:
    EngineMissing();
};

/// Starts SWI-Prolog, with a limit on its memory, and so that it ends when this thread does. It
/// will read Prolog source up to `end_of_file.`, and then call serve/0. Throws EngineMissing.
void launch(QProcess& process);

} // namespace statewalk::prolog
