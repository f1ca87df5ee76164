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
    /// Set if the puzzle was read from a file. It holds a warning about that file's encoding, or
    /// empty text if none is needed.
    std::optional<std::string> noteOnFile;

    [[nodiscard]] bool asksForSomething() const { return puzzle || !savedFile.isEmpty(); }

    /// What the school's settings ask the window to open. Throws InputError.
    static Launch ofSite(const SiteSettings& site);
    /// Reads the window's command line, whose first word is the program's name. For --help and
    /// --version it prints the answer and exits. Throws InputError.
    static Launch read(const QStringList& arguments, const SiteSettings& site = {});
};

} // namespace statewalk
