#include "cli/run.h"
#include "files/translation.h"
#include "files/write_file.h"

#include <iostream>

#ifdef _WIN32
#include <QCoreApplication>
#include <QStringList>

#include <cstdio>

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

const UINT earlierCodePage = GetConsoleOutputCP();

/// The same UTF-8 bytes as elsewhere.
void useBinaryStreams() {
    for (FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
}

/// Ends the program without the clean-up, which can hang under Wine once Prolog has been used.
/// Windows ends the engines itself. The code page belongs to the console, so it is put back.
int finish(int status) {
    std::cout.flush();
    std::fflush(nullptr);
    SetConsoleOutputCP(earlierCodePage);
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
    return status;
}

#else

std::vector<std::string> startUp(int argc, char** argv) {
    statewalk::loadTranslation();
    return {argv + 1, argv + argc};
}

void useBinaryStreams() {} // they always are

int finish(int status) {
    return status;
}

#endif

} // namespace

int main(int argc, char** argv) {
    useBinaryStreams();
    statewalk::surviveFileSizeLimit(); // standard output may be a file too
    return finish(static_cast<int>(
        statewalk::cli::run(startUp(argc, argv), {std::cin, std::cout, std::cerr})));
}
