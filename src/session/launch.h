#pragma once

#include "files/site_settings.h"
#include "model/puzzle.h"

#include <QCoreApplication>

namespace statewalk {

/// What the command line asks the window to open: a puzzle, a saved file, or neither.
struct Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)
public:
    PuzzlePtr puzzle;
    QString savedFile;
    /// Set if the puzzle was read from a file: what there is to say about its encoding, if
    /// anything.
    std::optional<std::string> noteOnFile;

    [[nodiscard]] bool asksForSomething() const { return puzzle || !savedFile.isEmpty(); }

    /// What the school's settings open. Throws InputError.
    static Launch ofSite(const SiteSettings& site);
    /// Throws InputError. Answers --help and --version itself, and exits.
    static Launch read(const QStringList& arguments, const SiteSettings& site = {});
};

} // namespace statewalk
