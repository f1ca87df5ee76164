#pragma once

#include "model/storyboard.h"

#include <memory>

namespace statewalk::queens {

std::unique_ptr<Storyboard> makeStoryboard(int size);

} // namespace statewalk::queens
