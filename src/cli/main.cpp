#include "cli/run.h"
#include "files/translation.h"
#include "files/write_file.h"

#include <iostream>

#ifdef _WIN32
#include <QCoreApplication>
#include <QStringList>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace {

#ifdef _WIN32

/// Windows squeezes argv into a code page, so Qt fetches the real words.
std::vector<std::string> startUp(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    statewalk::loadTranslation(); // while Qt can tell where the program is
    std::vector<std::string> words;
    for (const QString& word : QCoreApplication::arguments().mid(1))
        words.push_back(word.toStdString());
    return words;
}

/// The same UTF-8 bytes as elsewhere. The code page belongs to the console, so it is put back.
void useBinaryStreams() {
    for (FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    static const UINT before = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) std::atexit([] { SetConsoleOutputCP(before); });
}

#else

std::vector<std::string> startUp(int argc, char** argv) {
    statewalk::loadTranslation();
    return {argv + 1, argv + argc};
}

void useBinaryStreams() {} // they always are

#endif

} // namespace

int main(int argc, char** argv) {
    useBinaryStreams();
    statewalk::surviveFileSizeLimit(); // standard output may be a file too
    return static_cast<int>(
        statewalk::cli::run(startUp(argc, argv), {std::cin, std::cout, std::cerr}));
}
