#pragma once

#include <stdexcept>

namespace statewalk {

/// The exception for a mistake in something that a user typed or saved. Its message is written for
/// that user, and says what is wrong and where.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace statewalk
