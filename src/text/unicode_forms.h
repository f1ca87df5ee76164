#pragma once

#include <string>
#include <string_view>

// Unicode can write é as one character, or as an e and an accent. These choose one of the two.
namespace statewalk {

std::string composed(std::string_view text);
std::string decomposed(std::string_view text);

} // namespace statewalk
