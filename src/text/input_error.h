#pragma once

#include <stdexcept>

namespace statewalk {

/// Something a person typed or saved is wrong. The message names the cause and the place.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace statewalk
