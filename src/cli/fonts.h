#pragma once

#include <QGuiApplication>

#include <memory>

namespace statewalk::cli {

/// Fonts need an application object, though not a display. Keep the result while you paint text.
std::unique_ptr<QGuiApplication> applicationForFonts();

} // namespace statewalk::cli
